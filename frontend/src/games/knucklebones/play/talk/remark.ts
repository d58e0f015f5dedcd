import { type Game, isOver, scores } from "../../rules";
import type { PastDrop } from "../narration";
import type { Occasion } from "./voice";

/** A lead of this many points is worth a remark, when it is first reached. */
export const FAR = 25;
/** The fewest drops from one remark to the next. Pairs are common, and wait longer. */
export const PAUSE = 5;
const PAUSE_FOR_A_PAIR = 8;
/** A line is not said again until this many others have been. */
const RESTS_FOR = 3;

/** What the computer, in seat 1, has to say of the latest drop. Mostly it is nothing. */
export function occasionOf(game: Game, history: readonly PastDrop[]): Occasion | null {
  const [yours, mine] = scores(game);
  if (isOver(game)) return mine === yours ? "gameDrawn" : mine > yours ? "gameWon" : "gameLost";

  // A game from a set position does not begin level.
  let lead = history.reduce((rest, drop) => rest - swingOf(drop), mine - yours);
  let quietFor = 0;
  let occasion: Occasion | null = null;
  for (const drop of history) {
    occasion = newsOf(drop, lead);
    lead += swingOf(drop);
    if (++quietFor < (occasion?.endsWith("Pair") ? PAUSE_FOR_A_PAIR : PAUSE)) occasion = null;
    if (occasion) quietFor = 0;
  }
  return occasion;
}

/** What a drop adds to the computer's lead. */
function swingOf({ seat, gained, lost }: PastDrop): number {
  return (seat === 1 ? 1 : -1) * (gained + lost);
}

/** The most striking thing that a drop did, given the computer's lead before it. */
function newsOf(drop: PastDrop, lead: number): Occasion | null {
  const { seat, die, gained, removed } = drop;
  const after = lead + swingOf(drop);
  // A second die of a face adds three times the face, and a third five times.
  if (gained === 5 * die) return seat === 1 ? "myTriple" : "yourTriple";
  if (removed) return seat === 1 ? "knocksOut" : "losesDice";
  if (lead < FAR && after >= FAR) return "ahead";
  if (lead > -FAR && after <= -FAR) return "behind";
  if (gained === 3 * die) return seat === 1 ? "myPair" : "yourPair";
  return null;
}

/** One of the lines that was not `said` lately, if there is one. `chance` is from 0 up to 1. */
export function chooseLine(
  lines: readonly string[],
  said: readonly string[],
  chance: number,
): string | undefined {
  const rested = lines.filter((line) => !said.slice(-RESTS_FOR).includes(line));
  return rested[Math.floor(chance * rested.length)];
}
