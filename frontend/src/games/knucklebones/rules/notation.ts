import type { Position } from "./position";
import {
  COLUMN_SIZE,
  COLUMNS,
  type ColumnIndex,
  FACES,
  type Face,
  isFull,
  type Tray,
} from "./tray";

export type Side = "mine" | "theirs";

/** Why a position is refused. The first three are faults of writing, the rest of the game. */
export type PositionFault =
  | { readonly kind: "shape" }
  | { readonly kind: "face"; readonly found: string }
  | { readonly kind: "die"; readonly found: string }
  | { readonly kind: "overfull"; readonly side: Side; readonly column: ColumnIndex }
  | { readonly kind: "shared-face"; readonly column: ColumnIndex; readonly face: Face }
  | { readonly kind: "finished"; readonly side: Side };

export type ParsedPosition =
  | { readonly ok: true; readonly position: Position }
  | { readonly ok: false; readonly fault: PositionFault };

const SIDES: readonly Side[] = ["mine", "theirs"];
/** A position takes 25 characters at most; this leaves ample room for stray spaces. */
const LONGEST_TEXT = 200;

/** Why no game could be waiting for a drop in this position, or null if one could. */
export function positionFault(position: Omit<Position, "die">): PositionFault | null {
  for (const column of COLUMNS) {
    const side = SIDES.find((each) => position[each][column].length > COLUMN_SIZE);
    if (side) return { kind: "overfull", side, column };
    const face = position.mine[column].find((die) => position.theirs[column].includes(die));
    if (face) return { kind: "shared-face", column, face };
  }
  const side = SIDES.find((each) => isFull(position[each]));
  return side ? { kind: "finished", side } : null;
}

/** Reads `35-0-66 2-44-0 5`: the mover's tray, the other tray, and the die in hand. */
export function parsePosition(text: string): ParsedPosition {
  if (text.length > LONGEST_TEXT) return refuse({ kind: "shape" });
  const parts = text
    .trim()
    .replace(/\s*\p{Dash}\s*/gu, "-")
    .split(/[\s,;/|_+]+/);
  const [mine = "", theirs = "", hand = ""] = parts;
  if (
    parts.length !== 3 ||
    !hand ||
    ![mine, theirs].every((tray) => /^[^-]+(-[^-]+){2}$/.test(tray))
  )
    return refuse({ kind: "shape" });

  const columns = `${mine}-${theirs}`.split("-").filter((column) => column !== "0");
  const found = columns.join("").match(/[^1-6]/u)?.[0];
  if (found) return refuse({ kind: "face", found });
  const die = FACES.find((face) => String(face) === hand);
  if (!die) return refuse({ kind: "die", found: hand });

  const position = { mine: readTray(mine), theirs: readTray(theirs), die };
  const fault = positionFault(position);
  return fault ? refuse(fault) : { ok: true, position };
}

function refuse(fault: PositionFault): ParsedPosition {
  return { ok: false, fault };
}

function readTray(text: string): Tray {
  const [left = [], middle = [], right = []] = text
    .split("-")
    .map((column) => (column === "0" ? [] : [...column].map((digit) => Number(digit) as Face)));
  return [left, middle, right];
}
