import { accuracyOfTurns } from "../../../games/four-throws/history/accuracy";
import { turnScore } from "../../../games/four-throws/rules";
import type { PlayedTurn } from "../../../games/four-throws/saves/turns";
import type { Day } from "../../../lib/days";
import { isDaily } from "../../../lib/streak";

type Spread = { at: number; count: number }[];

export function averageScore(spread: Spread): number {
  const turns = spread.reduce((sum, { count }) => sum + count, 0);
  return spread.reduce((sum, { at, count }) => sum + at * count, 0) / turns;
}

/** How many turns ended on each score. */
export function scoreSpread(turns: readonly PlayedTurn[]): Spread {
  const counts = new Map<number, number>();
  for (const score of turns.map(turnScore)) counts.set(score, (counts.get(score) ?? 0) + 1);
  return [...counts].map(([at, count]) => ({ at, count }));
}

/** Each day's score, or the higher one if both dailies were played. */
export function dailyScores(turns: readonly PlayedTurn[]): Map<Day, number> {
  const scores = new Map<Day, number>();
  for (const turn of turns.filter(isDaily)) {
    scores.set(turn.day, Math.max(turnScore(turn), scores.get(turn.day) ?? 0));
  }
  return scores;
}

export interface Period {
  first: Day;
  last: Day;
  turns: number;
  accuracy: number;
}

/** The whole history, oldest first, in at most `limit` runs of about as many played days each. */
export function accuracyOverTime(turns: readonly PlayedTurn[], limit: number): Period[] {
  const byDay = new Map<Day, PlayedTurn[]>();
  for (const turn of turns) byDay.get(turn.day)?.push(turn) ?? byDay.set(turn.day, [turn]);
  const days = [...byDay.keys()].sort();
  const count = Math.min(limit, days.length);
  const start = (period: number) => Math.floor((period * days.length) / count);
  return Array.from({ length: count }, (_, period) => {
    const run = days.slice(start(period), start(period + 1));
    const [first, last] = [run[0], run.at(-1)] as [Day, Day];
    const played = run.flatMap((day) => byDay.get(day) ?? []);
    return { first, last, turns: played.length, accuracy: accuracyOfTurns(played) };
  });
}
