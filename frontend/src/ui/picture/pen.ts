import { cssValue, IVORY } from "./colours";

export type Pen = CanvasRenderingContext2D;

/** The side of every picture, in pixels. */
export const SIZE = 1080;
export const MIDDLE = SIZE / 2;

export function box(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export const disc = (x: number, y: number, r: number) => box(x - r, y - r, 2 * r, 2 * r, r);

/** Spreads colours evenly along a gradient. */
export function gradient(empty: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [at, colour] of colours.entries())
    empty.addColorStop(at / (colours.length - 1), colour);
  return empty;
}

/** Fills a shape. One that is `raised` casts a shadow so many pixels down. */
export function fill(pen: Pen, shape: Path2D, fillStyle: Pen["fillStyle"], raised = 0): void {
  pen.save();
  const shadow = { shadowColor: "#0009", shadowBlur: 2 * raised, shadowOffsetY: raised };
  Object.assign(pen, { fillStyle }, shadow).fill(shape);
  pen.restore();
}

export function stroke(pen: Pen, shape: Path2D, strokeStyle: string, lineWidth: number): void {
  Object.assign(pen, { strokeStyle, lineWidth }).stroke(shape);
}

/** Runs `draw` with the origin at a place, on a grid that is scaled and turned. */
export function placed(
  pen: Pen,
  { x, y, scale, degrees = 0 }: { x: number; y: number; scale: number; degrees?: number },
  draw: () => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate((degrees * Math.PI) / 180);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

interface Lettering {
  size: number;
  colour?: string;
  align?: CanvasTextAlign;
  /** The room for it. */
  width?: number;
  sans?: boolean;
  /** Spaced capitals. */
  eyebrow?: boolean;
}

/**
 * Writes one line, whole, on the baseline `y`, and returns its width. A long one gets smaller and
 * then narrower. It is clipped to its line, which a nickname of piled-up accents would leave.
 */
export function write(pen: Pen, line: string, x: number, y: number, style: Lettering): number {
  const { size, colour = IVORY, align = "center", width = 920, sans, eyebrow } = style;
  const text = eyebrow ? line.toUpperCase() : line;
  const family = cssValue(sans || eyebrow ? "--sans" : "--serif");
  pen.save();
  pen.clip(box(0, y - 1.15 * size, SIZE, 1.5 * size, 0));
  Object.assign(pen, {
    fillStyle: colour,
    textAlign: align,
    letterSpacing: eyebrow ? "5px" : "0px",
  });
  pen.font = `700 ${size}px ${family}`;
  const natural = pen.measureText(text).width;
  pen.font = `700 ${size * Math.max(0.55, Math.min(1, width / natural))}px ${family}`;
  pen.fillText(text, x, y, width);
  pen.restore();
  return Math.min(natural, width);
}

/** Null if it cannot be had: a picture is still worth sharing without one ornament. */
export function loadImage(src: string): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: () => resolve(null), src });
  });
}
