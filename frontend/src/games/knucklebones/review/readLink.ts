import { LADDER } from "../play/computer/ladder";
import {
  COLUMNS,
  type ColumnIndex,
  FACES,
  type Face,
  hasRoom,
  isOver,
  play,
  toMove,
} from "../rules";
import { parsePosition } from "../rules/notation";
import { DROP_LETTERS, type Naming, type Rival } from "./link";
import { type GameRecord, gameAt } from "./record";

/** A game to review, in which seat 0 is the near one. A name that the link leaves out is "". */
export interface Linked extends Naming {
  readonly record: GameRecord;
  readonly rival: Rival | undefined;
  /** How many drops have been made at the step to show: all, unless the link says. */
  readonly step: number;
}

export type LinkFault =
  | { readonly kind: "empty" | "side" | "start" }
  | { readonly kind: "letter" | "full" | "over"; readonly drop: number };

const RIVALS: readonly Rival[] = [...LADDER, "local", "computer"];

/** Twice a nickname's length, since an accent or an emoji can take several code points. */
const LONGEST_NAME = 40;

/** Anyone can write a link, so a name is cut short, and cannot turn the text around it. */
function readName(written: string | null): string {
  const visible = (written ?? "").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
  return [...visible.trim()].slice(0, LONGEST_NAME).join("");
}

/** Reads a review's fragment. A game cannot pass 200 drops, so a longer link fails at the next. */
export function readReviewLink(fragment: string): Linked | LinkFault {
  const fields = new URLSearchParams(fragment.toLowerCase().replace(/^#/, ""));
  const cased = new URLSearchParams(fragment.replace(/^#/, ""));
  const letters = fields.get("drops")?.replace(/\s/g, "");
  const side = fields.get("side")?.trim() ?? "1";
  if (!letters) return { kind: "empty" };
  if (side !== "1" && side !== "2") return { kind: "side" };

  const from = fields.has("from") ? parsePosition(fields.get("from") ?? "") : undefined;
  if (from?.ok === false) return { kind: "start" };

  const start = from?.position;
  let game = gameAt({ first: side === "1" ? 0 : 1, moves: [], start });
  for (const letter of letters) {
    const drop = game.moves.length + 1;
    const code = DROP_LETTERS.indexOf(letter);
    if (code < 0) return { kind: "letter", drop };
    if (isOver(game)) return { kind: "over", drop };
    const column = COLUMNS[code % 3] as ColumnIndex;
    if (!hasRoom(game.trays[toMove(game)][column])) return { kind: "full", drop };
    game = play(game, { die: FACES[Math.floor(code / 3)] as Face, column });
  }
  if (start && start.die !== game.moves[0]?.die) return { kind: "start" };
  const at = Math.floor(Number(fields.get("at"))) || Infinity;
  return {
    record: { first: game.first, moves: game.moves, start },
    rival: RIVALS.find((rival) => rival === fields.get("rival")),
    names: [readName(cased.get("near")), readName(cased.get("far"))],
    onlooker: fields.get("view") === "onlooker",
    step: Math.min(Math.max(at - 1, 0), game.moves.length),
  };
}

/** The position in an analysis link, as a person would write it. */
export function readAnalysisLink(fragment: string): string {
  // Unlike decodeURIComponent, this reads a stray % without throwing.
  return [...new URLSearchParams(fragment).keys()][0]?.replaceAll("_", " ") ?? "";
}
