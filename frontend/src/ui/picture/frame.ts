import words from "../../text/en/picture";
import { cssValue, GOLD, IVORY, tableColours } from "./colours";
import { box, gradient, loadImage, MIDDLE, type Pen, SIZE, stroke, write } from "./pen";

export interface Picture {
  file: File;
  /** A `data:` address, since the Content-Security-Policy allows no `blob:`. */
  url: string;
}

export interface Frame {
  /** Goes into the file's name. */
  name: string;
  /** The game, in small capitals at the top. */
  eyebrow: string;
}

const RIM = 34;
/** Where the felt ends, and the ledge with the site's name begins. */
const LEDGE = 936;
const feltShape = () => box(RIM, RIM, SIZE - 2 * RIM, LEDGE - RIM, 44);

/**
 * Draws a square table with the site's name on its ledge, has `paint` fill the felt, and makes a
 * PNG of it. Rejects if the browser has no canvas, or will not give back what was drawn.
 */
export async function drawPicture(
  { name, eyebrow }: Frame,
  paint: (pen: Pen) => Promise<void> | void,
): Promise<Picture> {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen || !readsBack(pen)) throw new Error("The canvas is blocked.");
  pen.lineCap = pen.lineJoin = "round";

  await drawTable(pen);
  await drawSignature(pen);
  write(pen, eyebrow, MIDDLE, 100, { size: 30, colour: GOLD, eyebrow: true });
  pen.clip(feltShape());
  await paint(pen);

  const url = canvas.toDataURL("image/png");
  if (!url.startsWith("data:image/png")) throw new Error("The canvas gave no picture.");
  const bytes = Uint8Array.from(atob(url.split(",")[1] as string), (each) => each.charCodeAt(0));
  return { url, file: new File([bytes], `dicehall-${name}.png`, { type: "image/png" }) };
}

/** A browser that resists fingerprinting gives back white or noise. Slight noise does no harm. */
function readsBack(pen: Pen): boolean {
  pen.fillStyle = "#808080";
  pen.fillRect(0, 0, 2, 2);
  const { data } = pen.getImageData(0, 0, 2, 2);
  return data.every((level, at) => at % 4 === 3 || Math.abs(level - 0x80) < 8);
}

async function drawTable(pen: Pen): Promise<void> {
  const { wood, felt, trim } = tableColours();
  const whole = box(0, 0, SIZE, SIZE, 0);
  pen.fillStyle = gradient(pen.createLinearGradient(0, 0, SIZE / 3, SIZE), wood);
  pen.fill(whole);
  await drawTexture(pen, "--grain", whole);

  const cloth = feltShape();
  pen.fillStyle = gradient(pen.createRadialGradient(MIDDLE, 420, 60, MIDDLE, 420, 760), felt);
  pen.fill(cloth);
  await drawTexture(pen, "--table-pattern", cloth);

  pen.save();
  pen.clip(cloth);
  Object.assign(pen, { shadowColor: "#000", shadowBlur: 44, shadowOffsetY: 8, lineWidth: 12 });
  pen.stroke(cloth);
  pen.restore();
  stroke(pen, cloth, trim, 6);
}

/** Lays the style sheet's texture, if it has that one, over a shape at twice its size. */
async function drawTexture(pen: Pen, variable: string, shape: Path2D): Promise<void> {
  const url = /"(data:[^"]+)"/.exec(cssValue(variable))?.[1];
  const image = url ? await loadImage(url) : null;
  if (!image?.width || !image.height) return;
  const [width, height] = [2 * image.width, 2 * image.height];
  pen.save();
  pen.clip(shape);
  // Tile by tile: WebKit gives back nothing from a canvas that has had an SVG for a pattern.
  for (let y = 0; y < SIZE; y += height) {
    for (let x = 0; x < SIZE; x += width) pen.drawImage(image, x, y, width, height);
  }
  pen.restore();
}

async function drawSignature(pen: Pen): Promise<void> {
  const logo = await loadImage("/icons/icon.svg");
  if (logo) pen.drawImage(logo, 56, 962, 88, 88);
  write(pen, "Dicehall", logo ? 158 : 64, 1030, { size: 62, colour: IVORY, align: "left" });
  const right = { align: "right", width: 520, sans: true } as const;
  write(pen, words.motto, SIZE - 64, 998, { ...right, size: 27, colour: IVORY });
  write(pen, location.host, SIZE - 64, 1042, { ...right, size: 36, colour: GOLD });
}
