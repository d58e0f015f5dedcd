import { GOLD, INK } from "./colours";
import { drawPicture, type Frame } from "./frame";
import { box, disc, fill, MIDDLE, type Pen, placed, stroke, write } from "./pen";
import { type DieOnTable, drawBrassDisc, drawDie, drawRays } from "./pieces";

/** Always the same, so that they say nothing of anyone's game. */
const ORNAMENTS: DieOnTable[] = [
  { face: 5, x: 205, y: 385, size: 150, degrees: -16 },
  { face: 3, x: 875, y: 455, size: 150, degrees: 14 },
];

const TONES = { good: "#1f9a5e", fair: "#12372a", poor: "#c27a0e", bad: "#b62f26" };

interface Token {
  /** An icon's path. */
  mark: string;
  tone: keyof typeof TONES;
  label: string;
  /** For a screen reader, if the label does not say what the mark does. */
  spoken?: string;
}

export interface DayResult extends Frame {
  date: string;
  /** Large, on the medal. */
  score: string;
  unit: string;
  tokens: readonly Token[];
  streak?: string;
}

/** A day's result: its score on a medal, a token for each step, and the streak. */
export const drawDayResult = (result: DayResult) =>
  drawPicture(result, (pen) => paint(pen, result));

function paint(pen: Pen, { date, score, unit, tokens, streak }: DayResult): void {
  write(pen, date, MIDDLE, 176, { size: 60 });
  pen.translate(0, streak ? 0 : 36);
  drawRays(pen, MIDDLE, 410);
  for (const die of ORNAMENTS) drawDie(pen, die);
  drawBrassDisc(pen, MIDDLE, 410, 188);
  stroke(pen, disc(MIDDLE, 410, 168), "#8a5c0c", 3);
  stroke(pen, disc(MIDDLE, 412, 164), "#fff3c9aa", 2);
  write(pen, score, MIDDLE, 452, { size: 176, colour: INK, width: 260 });
  write(pen, unit, MIDDLE, 516, { size: 28, colour: INK, width: 210, eyebrow: true });

  const step = Math.min(250, 920 / tokens.length);
  for (const [at, token] of tokens.entries()) {
    drawToken(pen, token, MIDDLE + (at - (tokens.length - 1) / 2) * step, 690, step - 20);
  }
  if (streak) drawPill(pen, streak, 866);
}

function drawToken(pen: Pen, { mark, tone, label }: Token, x: number, y: number, room: number) {
  drawBrassDisc(pen, x, y, 54);
  fill(pen, disc(x, y, 48), TONES[tone]);
  placed(pen, { x: x - 36, y: y - 36, scale: 3 }, () => stroke(pen, new Path2D(mark), "#fff", 3.2));
  write(pen, label, x, y + 98, { size: 29, width: room, sans: true });
}

function drawPill(pen: Pen, text: string, y: number): void {
  const lettering = { size: 34, width: 700 };
  const width = write(pen, text, MIDDLE, y, { ...lettering, colour: "#0000" }) + 72;
  const pill = box(MIDDLE - width / 2, y - 32, width, 64, 32);
  fill(pen, pill, "#0006");
  stroke(pen, pill, "#cfa04a", 2);
  write(pen, text, MIDDLE, y + 12, { ...lettering, colour: GOLD });
}
