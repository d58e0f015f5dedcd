import type { LadderResults } from "../saves/ladderResults";
import type { SavedSeries } from "../saves/series";
import {
  LADDER,
  type Outcome,
  outcomeOf,
  type Rung,
  recordAgainst,
  unlockedRungs,
} from "./computer/ladder";

interface Ending {
  readonly outcome: Outcome;
  /** After a win, the opponent who is still to be beaten. Without one, a rematch comes next. */
  readonly next?: Rung;
  /** It was this match that opened the way to them. */
  readonly isUnlocked: boolean;
  /** It was a win against the last opponent. */
  readonly isTop: boolean;
}

/** What a finished match means for the ladder. */
export function endingOf(results: LadderResults, saved: SavedSeries, opponent: Rung): Ending {
  const { [saved.id]: _, ...others } = results;
  const match = { ...saved, opponent };
  const all = { ...others, match };
  const outcome = outcomeOf(match);
  const highest = unlockedRungs(all).at(-1) as Rung;
  const next = outcome === "won" && recordAgainst(all, highest).won === 0 ? highest : undefined;
  return {
    outcome,
    next,
    isUnlocked: !unlockedRungs(others).includes(highest),
    isTop: outcome === "won" && opponent === LADDER.at(-1),
  };
}
