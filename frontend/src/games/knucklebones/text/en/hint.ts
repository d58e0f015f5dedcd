export default {
  forced: (column: number) => `Only column ${column} has room.`,
  close: (column: number) => `Column ${column} will do: the open columns are about equally good.`,
  chance: (percent: string) => `Chance of winning: ${percent}.`,
};
