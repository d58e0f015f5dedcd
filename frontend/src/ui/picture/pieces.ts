import type { Face } from "../../lib/dice";
import { pipsOf } from "../Die";
import { BRASS, coloursOf, cssValue } from "./colours";
import { box, disc, fill, gradient, type Pen, placed, stroke } from "./pen";

export interface DieOnTable {
  face: Face;
  /** Its middle. */
  x: number;
  y: number;
  size: number;
  tone?: string;
  degrees?: number;
}

export function drawDie(pen: Pen, { face, size, tone = "ivory", ...place }: DieOnTable): void {
  const colours = coloursOf(`die ${tone}`, "--light", "--body", "--edge", "--pip");
  const [light, body, edge, pip] = colours as [string, string, string, string];
  const ace = (tone === "ivory" && cssValue("--dice-ace")) || "#a3261f";
  placed(pen, { ...place, scale: size / 100 }, () => {
    pen.translate(-50, -50);
    fill(pen, box(0, 2, 100, 100, 19), edge, size / 14);
    fill(
      pen,
      box(0, 0, 100, 96, 19),
      gradient(pen.createLinearGradient(0, 0, 30, 70), [light, body]),
    );
    const [pips, width] = [new Path2D(pipsOf(face).replaceAll("h0", "h.01")), face === 1 ? 26 : 18];
    stroke(pen, pips, "#fff8", width);
    pen.translate(0, -1.6);
    stroke(pen, pips, face === 1 ? ace : pip, width);
  });
}

export function drawBrassDisc(pen: Pen, x: number, y: number, r: number): void {
  const brass = gradient(pen.createLinearGradient(x - r / 2, y - r, x + r / 2, y + r), BRASS);
  fill(pen, disc(x, y, r), brass, r / 12);
}

/** Lamplight that fans out from behind whatever is being celebrated. */
export function drawRays(pen: Pen, x: number, y: number): void {
  const light = gradient(pen.createRadialGradient(0, 0, 0, 0, 0, 1), [
    "#ffdb8500",
    "#ffdb8530",
    "#ffdb8518",
    "#ffdb8500",
  ]);
  for (let degrees = 0; degrees < 360; degrees += 20) {
    placed(pen, { x, y, scale: 520, degrees }, () =>
      fill(pen, new Path2D("M0 0L1 .09V-.09"), light),
    );
  }
}
