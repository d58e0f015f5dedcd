import { accuracyOf, type Judged, meanCostOf } from "../../../games/knucklebones/history/accuracy";
import type { PastGame } from "../../../games/knucklebones/history/series";
import { MEAN_COST } from "../../../games/knucklebones/play/computer/figures";
import { LADDER, type Rung } from "../../../games/knucklebones/play/computer/ladder";
import { HABITS, type HabitName } from "../../../games/knucklebones/review/reasons/kinds";

export const LEVEL_GAMES = 20;
/** Fewer games are only a rough guide. */
export const FAIR_GAMES = 5;
/** Twenty games' mean cost wanders by about a sixth, so a smaller change is no trend. */
const CLEAR_CHANGE = 1.3;
const HABIT_TIMES = 2;

export interface Habit {
  readonly kind: HabitName;
  readonly times: number;
  /** In points of win chance a game. */
  readonly cost: number;
}

export interface Level {
  readonly rung: Rung;
  readonly accuracy: number;
  readonly games: number;
  /** Against the games before these. Null until there are enough of those. */
  readonly trend: "better" | "steady" | "worse" | null;
  readonly habit: Habit | null;
}

export const countsForLevel = ({ over, hinted }: PastGame): boolean => over && !hinted;

/** The nearest mark by ratio, since the spread of mean costs grows with the mark. */
export function rungAt(meanCost: number): Rung {
  const distance = (rung: Rung) =>
    Math.abs(Math.log(Math.max(meanCost, MEAN_COST.oracle) / MEAN_COST[rung]));
  return LADDER.reduce((nearest, rung) => (distance(rung) < distance(nearest) ? rung : nearest));
}

/** The level that these games show, given newest first. Null if there are none. */
export function levelOf(games: readonly Judged[]): Level | null {
  const latest = games.slice(0, LEVEL_GAMES);
  if (latest.length === 0) return null;
  const meanCost = meanCostOf(latest);
  const before = games.slice(LEVEL_GAMES, 2 * LEVEL_GAMES);
  return {
    rung: rungAt(meanCost),
    accuracy: accuracyOf(latest),
    games: latest.length,
    trend: before.length < FAIR_GAMES ? null : trendFrom(meanCostOf(before), meanCost),
    habit: dearestHabit(latest),
  };
}

function trendFrom(before: number, now: number): Level["trend"] {
  if (now * CLEAR_CHANGE < before) return "better";
  return now > before * CLEAR_CHANGE ? "worse" : "steady";
}

/** The kind of mistake that cost most in all. Once is no habit. */
function dearestHabit(games: readonly Judged[]): Habit | null {
  const mistakes = games.flatMap((game) => game.mistakes);
  const habits = HABITS.map((kind) => {
    const made = mistakes.filter((mistake) => mistake.kind === kind);
    const cost = made.reduce((sum, mistake) => sum + mistake.cost, 0) / games.length;
    return { kind, times: made.length, cost };
  }).filter(({ times }) => times >= HABIT_TIMES);
  return habits.sort((a, b) => b.cost - a.cost)[0] ?? null;
}

/** The mean cost behind the level as it stood after each of the latest games, oldest first. */
export function levelOverTime(games: readonly Judged[], latest: number): number[] {
  return games
    .slice(0, latest)
    .map((_, at) => meanCostOf(games.slice(at, at + LEVEL_GAMES)))
    .reverse();
}
