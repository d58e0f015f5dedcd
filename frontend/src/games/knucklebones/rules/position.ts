import type { Face, Tray } from "./tray";

/** A decision, as the player to move sees it. */
export interface Position {
  readonly mine: Tray;
  readonly theirs: Tray;
  readonly die: Face;
}

export function makeTray(tray: Tray): string {
  return tray.map((column) => column.join("") || "0").join("-");
}

/** Writes `35-0-66 2-44-0 5`: the mover's tray, the other tray, and the die in hand. */
export function makePosition({ mine, theirs, die }: Position): string {
  return `${makeTray(mine)} ${makeTray(theirs)} ${die}`;
}
