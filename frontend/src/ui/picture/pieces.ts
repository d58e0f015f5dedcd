import type { Face } from "../../lib/dice";
import { avatarUrl, groundOf, initialOf } from "../Avatar";
import { pipsOf } from "../Die";
import { BRASS, coloursOf, cssValue } from "./colours";
import { box, disc, fill, gradient, loadImage, type Pen, placed, stroke, write } from "./pen";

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

interface Sitter {
  name: string;
  avatar?: string | null;
  /** The address of a picture that is no avatar. */
  portrait?: string;
  /** The name is only a stand-in, so a die takes the place of an initial. */
  unnamed?: boolean;
}

export async function drawFace(
  pen: Pen,
  who: Sitter,
  x: number,
  y: number,
  r: number,
): Promise<void> {
  const { name, avatar, portrait, unnamed } = who;
  const url = portrait ?? (avatar && avatarUrl(avatar));
  const image = url && (await loadImage(url));
  drawBrassDisc(pen, x, y, r + 6);
  pen.save();
  pen.clip(disc(x, y, r));
  if (image) {
    pen.drawImage(image, x - r, y - r, 2 * r, 2 * r);
  } else if (unnamed) {
    fill(pen, disc(x, y, r), "#7a6a55");
    drawDie(pen, { face: 6, x, y, size: 1.1 * r, degrees: -12 });
  } else {
    fill(pen, disc(x, y, r), groundOf(name));
    write(pen, initialOf(name), x, y + 0.38 * r, { size: 1.08 * r, width: 1.5 * r });
  }
  pen.restore();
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
