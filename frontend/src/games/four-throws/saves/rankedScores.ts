import * as v from "valibot";
import { addDays, type Day } from "../../../lib/days";
import { createSave } from "../../../lib/save";
import { type Turn, turnScore } from "../rules";
import { daySchema } from "./turns";

/** As long as the server keeps an attempt. */
const KEPT_DAYS = 35;

/** What each account scored at this device, by day. A turn in `turns` does not say whose it is. */
export const rankedScores = createSave<Record<Day, Record<string, number>>>({
  name: "ranked-scores",
  piecemeal: true,
  schema: v.record(daySchema, v.record(v.string(), v.number())),
  initial: {},
});

export function noteRankedScore(account: string, day: Day, turn: Turn): void {
  rankedScores.update((days) => ({
    ...Object.fromEntries(Object.entries(days).filter(([each]) => each > addDays(day, -KEPT_DAYS))),
    [day]: { ...days[day], [account]: turnScore(turn) },
  }));
}

/** Who played this ranked turn, if that is known to be someone other than `account`. */
export function otherPlayerOf(
  day: Day,
  turn: Pick<Turn, "throws">,
  account: string | undefined,
): string | undefined {
  const scores = rankedScores.read()[day] ?? {};
  const players = Object.keys(scores).filter((each) => scores[each] === turnScore(turn));
  return players.some((each) => each === account) ? undefined : players[0];
}

export function forgetRankedScores(account: string): void {
  rankedScores.update((days) => {
    if (!Object.values(days).some((scores) => account in scores)) return days;
    return Object.fromEntries(
      Object.entries(days).map(([day, { [account]: _, ...others }]) => [day, others]),
    );
  });
}
