import { render } from "preact";
import { formatNumber } from "../../../text/format";
import { GOLD, IVORY } from "../../../ui/picture/colours";
import { drawPicture } from "../../../ui/picture/frame";
import { box, fill, MIDDLE, type Pen, placed, stroke, write } from "../../../ui/picture/pen";
import { drawDie, drawFace, drawRays } from "../../../ui/picture/pieces";
import { MAX_STARS, STAR } from "../history/Stars";
import type { Rung } from "../play/computer/ladder";
import { type Column, columnScore, type Tray, trayScore } from "../rules";
import { Portrait } from "./Portrait";
import { toneIn } from "./tone";

export interface Side {
  name: string;
  tray: Tray;
  avatar?: string | null;
  rung?: Rung;
  /** The name is only "Me", so a die takes the place of an initial. */
  unnamed?: boolean;
}

export interface Win {
  /** The score in games, if there were several. */
  games?: string;
  title: string;
  winner: Side;
  loser: Side;
  stars?: number;
}

const [DIE, LANE, GAP] = [104, 128, 10];
const TRAY_WIDTH = 3 * LANE + 2 * GAP;
const [FACES_Y, TRAYS_Y, TRAY_HEIGHT] = [372, 470, 3 * (DIE + GAP) + 16];

/** The two final trays side by side, under their players. */
export function drawWin({ title, games, winner, loser, stars }: Win) {
  const eyebrow = games ? `Knucklebones · ${games}` : "Knucklebones";
  return drawPicture({ name: "knucklebones-win", eyebrow }, async (pen) => {
    drawRays(pen, MIDDLE, 200);
    write(pen, title, MIDDLE, stars ? 190 : 226, { size: stars ? 80 : 92 });
    if (stars) drawStars(pen, stars);
    await drawSide(pen, winner, MIDDLE - 40 - TRAY_WIDTH, true);
    await drawSide(pen, loser, MIDDLE + 40, false);
  });
}

function drawStars(pen: Pen, earned: number): void {
  const star = new Path2D(STAR);
  for (let at = 0; at < MAX_STARS; at++) {
    placed(pen, { x: MIDDLE - 36 + (at - 1) * 80, y: 216, scale: 3 }, () => {
      fill(pen, star, at < earned ? "#f2c552" : "#0004", at < earned ? 4 : 0);
      stroke(pen, star, at < earned ? "#fff0b8" : "#cfa04a", 0.9);
    });
  }
}

async function drawSide(pen: Pen, side: Side, left: number, won: boolean): Promise<void> {
  const portrait = side.rung && portraitUrl(side.rung);
  await drawFace(pen, { ...side, portrait }, left + 66, FACES_Y, 62);
  const text = { align: "left", width: TRAY_WIDTH - 152 } as const;
  write(pen, side.name, left + 152, FACES_Y - 26, { ...text, size: 36, sans: true });
  const total = formatNumber(trayScore(side.tray));
  write(pen, total, left + 152, FACES_Y + 56, { ...text, size: 84, colour: won ? GOLD : IVORY });

  const rim = box(left - 14, TRAYS_Y - 14, TRAY_WIDTH + 28, TRAY_HEIGHT + 88, 28);
  fill(pen, rim, "#0005");
  stroke(pen, rim, won ? "#e3b24d" : "#ffffff26", won ? 4 : 2);
  for (const [at, column] of side.tray.entries()) drawLane(pen, column, left + at * (LANE + GAP));
}

function drawLane(pen: Pen, column: Column, left: number): void {
  const x = left + LANE / 2;
  fill(pen, box(left, TRAYS_Y, LANE, TRAY_HEIGHT, 18), "#ffffff12");
  for (const [at, face] of column.entries()) {
    const y = TRAYS_Y + 12 + DIE / 2 + at * (DIE + GAP);
    drawDie(pen, { face, x, y, size: DIE, tone: toneIn(column, face) });
  }
  write(pen, formatNumber(columnScore(column)), x, TRAYS_Y + TRAY_HEIGHT + 50, { size: 38 });
}

/** A beaten opponent as an SVG file, which must carry what the page's style sheet would give it. */
function portraitUrl(rung: Rung): string {
  const holder = document.createElement("div");
  render(<Portrait rung={rung} mood="lost" />, holder);
  const svg = holder.querySelector("svg") as SVGElement;
  const needs = {
    width: "64",
    height: "64",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  for (const [name, value] of Object.entries(needs)) svg.setAttribute(name, value);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
}
