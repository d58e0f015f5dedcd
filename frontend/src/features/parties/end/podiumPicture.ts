import words from "../../../text/en/party-end";
import { BRASS, GOLD, INK, IVORY } from "../../../ui/picture/colours";
import { drawPicture } from "../../../ui/picture/frame";
import { box, fill, gradient, MIDDLE, type Pen, placed, write } from "../../../ui/picture/pen";
import { drawFace, drawRays } from "../../../ui/picture/pieces";
import { nameOf } from "../party";
import { CROWN } from "./Podium";
import type { Step } from "./steps";

const [WIDTH, GAP, FLOOR] = [296, 12, 936];
const HEIGHTS = { 1: 310, 2: 230, 3: 180 };
const METALS = { 1: BRASS, 2: ["#f4f4ef", "#b9bec2"], 3: ["#f0be92", "#cd8a55"] };

export function drawPodium(podium: { eyebrow: string; title: string; steps: Step[] }) {
  const { eyebrow, title, steps } = podium;
  return drawPicture({ name: "party", eyebrow }, async (pen) => {
    drawRays(pen, MIDDLE, 450);
    write(pen, title, MIDDLE, 206, { size: 80 });
    for (const step of steps) await drawStep(pen, step, steps.length === 2 ? 0.5 : 0);
  });
}

/** `shift` is in steps, to the right. */
async function drawStep(pen: Pen, { rank, side, players }: Step, shift: number): Promise<void> {
  const [player, ...others] = players;
  const x = MIDDLE + (side + shift) * (WIDTH + GAP);
  const top = FLOOR - HEIGHTS[rank];
  const metal = gradient(pen.createLinearGradient(0, top, 0, FLOOR), METALS[rank]);
  fill(pen, box(x - WIDTH / 2, top, WIDTH, HEIGHTS[rank] + 30, 22), metal, 10);
  const text = { width: WIDTH - 16, sans: true };
  const middle = top + HEIGHTS[rank] / 2;
  write(pen, String(rank), x, middle + 14, { size: HEIGHTS[rank] * 0.48, colour: INK });
  write(pen, words.points(player.total), x, FLOOR - 26, { ...text, size: 36, colour: INK });

  if (others.length) write(pen, words.more(others.length), x, top - 20, { ...text, size: 30 });
  const line = top - (others.length ? 62 : 24);
  write(pen, nameOf(player), x, line, { ...text, size: 42, colour: rank === 1 ? GOLD : IVORY });
  const r = rank === 1 ? 96 : 72;
  const y = line - 58 - r;
  const { nickname, avatar } = player;
  await drawFace(pen, { name: nickname ?? "", avatar, unnamed: !nickname }, x, y, r);
  if (rank !== 1) return;
  const crown = { x: x - 46, y: y - r - 92, scale: 4.8, degrees: 8 };
  placed(pen, crown, () => fill(pen, new Path2D(CROWN), "#f2c552", 5));
}
