import type { Position } from "./position";
import type { Tray } from "./tray";

export function makeTray(tray: Tray): string {
  return tray.map((column) => column.join("") || "0").join("-");
}

/** Writes `35-0-66 2-44-0 5`: the mover's tray, the other tray, and the die in hand. */
export function makePosition({ mine, theirs, die }: Position): string {
  return `${makeTray(mine)} ${makeTray(theirs)} ${die}`;
}
