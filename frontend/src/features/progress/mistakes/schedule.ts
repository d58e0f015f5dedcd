import type { Verdict } from "../../../games/knucklebones/review/verdicts";
import { addDays, type Day, dayAt } from "../../../lib/days";
import type { Retry } from "../records/saves";
import type { Mistake } from "./mistakes";

const DAYS_AFTER_MISS = 1;
export const DAYS_AFTER_SOLUTION = 3;

export interface Schedule {
  /** The first day on which it is dealt again. Null once it has retired. */
  readonly due: Day | null;
  /** Solving it now retires it. */
  readonly solvedOnce: boolean;
}

export interface Pile<M> {
  /** Dearest first. */
  readonly waiting: readonly (M & Schedule)[];
  readonly resting: readonly (M & Schedule)[];
  readonly retired: number;
}

const NEW: Schedule = { due: "", solvedOnce: false };

export function isSolved(verdict: Verdict): boolean {
  return verdict === "best" || verdict === "good";
}

/** A miss has shown the answer, so it too waits. An early answer, from a second tab, is void. */
function after(standing: Schedule, { at, solved }: Retry): Schedule {
  const day = dayAt(at);
  if (standing.due === null || day < standing.due) return standing;
  if (!solved) return { due: addDays(day, DAYS_AFTER_MISS), solvedOnce: false };
  return { due: standing.solvedOnce ? null : addDays(day, DAYS_AFTER_SOLUTION), solvedOnce: true };
}

/** Where each mistake stands. Making it again in a later game starts it afresh. */
export function pileOf<M extends Mistake>(
  mistakes: readonly M[],
  retries: readonly Retry[],
  now: number,
): Pile<M> {
  const latest = new Map<string, M>();
  for (const mistake of mistakes.toSorted((a, b) => a.at - b.at)) latest.set(mistake.id, mistake);

  const standings = new Map<string, Schedule>();
  for (const retry of retries.toSorted((a, b) => a.at - b.at)) {
    const made = latest.get(retry.mistake)?.at;
    // A game dated ahead, by a wrong clock, must not wipe out every answer until its day.
    if (made === undefined || (retry.at < made && made <= now)) continue;
    standings.set(retry.mistake, after(standings.get(retry.mistake) ?? NEW, retry));
  }

  const today = dayAt(now);
  const all = [...latest.values()]
    .map((mistake) => ({ ...mistake, ...(standings.get(mistake.id) ?? NEW) }))
    .sort((a, b) => b.cost - a.cost);
  return {
    waiting: all.filter(({ due }) => due !== null && due <= today),
    resting: all.filter(({ due }) => due !== null && due > today),
    retired: all.filter(({ due }) => due === null).length,
  };
}
