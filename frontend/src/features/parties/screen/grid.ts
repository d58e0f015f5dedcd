export interface Size {
  width: number;
  height: number;
}

/** Full rows look better, so a grid with a gap must be this much larger to be chosen. */
const WORTH_A_GAP = 1.03;

/** The grid in which `count` tiles are largest within `room`, and how many times their size that is. */
export function bestGrid(count: number, tile: Size, room: Size, largest: number) {
  const grids = Array.from({ length: Math.max(count, 1) }, (_, at) => {
    const columns = at + 1;
    const rows = Math.max(1, Math.ceil(count / columns));
    const across = room.width / (columns * tile.width);
    const scale = Math.min(across, room.height / (rows * tile.height), largest);
    const worth = columns * rows > count ? scale / WORTH_A_GAP : scale;
    return { columns, rows, scale, worth };
  });
  const { columns, rows, scale } = grids.reduce((a, b) => (b.worth > a.worth ? b : a));
  return { columns, rows, scale };
}
