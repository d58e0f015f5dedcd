import type { Face } from "../../../../lib/dice";

export interface Typed {
  /** The dice up to the first thing that is not one. */
  readonly faces: readonly Face[];
  readonly stray: string | null;
}

/** Reads dice as people type them: `2246`, `2 2 4 6` or `2,2,4,6`. */
export function readDice(text: string): Typed {
  const marks = [...text.normalize("NFKC").replace(/[\s,;.+/-]/g, "")];
  const stray = marks.find((mark) => !/[1-6]/.test(mark)) ?? null;
  const dice = stray === null ? marks : marks.slice(0, marks.indexOf(stray));
  return { faces: dice.map((mark) => Number(mark) as Face), stray };
}
