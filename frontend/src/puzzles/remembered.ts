// A finished day leaves with its account. A copy among the begun days prevents a second try.
import { addDays, type Day } from "../lib/days";
import { PUZZLES_A_DAY } from "./calendar";
import { begunDays } from "./saves/begun";
import { puzzleDays } from "./saves/puzzles";

/** Yesterday's answers still count for a while after midnight. */
const isRecent = (day: Day, today: Day): boolean => day >= addDays(today, -1);

export function rememberAnswered(today: Day): void {
  for (const [day, { columns, at }] of Object.entries(puzzleDays.read())) {
    if (!isRecent(day, today)) continue;
    begunDays.update((days) => ({ ...days, [day]: { columns, at, accounts: [] } }));
  }
}

export function forgetRemembered(today: Day): void {
  begunDays.update((days) => {
    const kept = Object.entries(days).filter(
      ([day, { columns }]) => columns.length < PUZZLES_A_DAY || isRecent(day, today),
    );
    return kept.length < Object.keys(days).length ? Object.fromEntries(kept) : days;
  });
}
