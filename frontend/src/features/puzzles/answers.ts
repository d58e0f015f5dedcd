import type { ColumnIndex } from "../../games/knucklebones/rules";
import { addDays, type Day } from "../../lib/days";
import { NOBODY, owner } from "../../lib/saves/owner";
import { useStore } from "../../lib/store";
import { puzzleGoes } from "./goes";
import { grade, type Puzzle } from "./puzzle";
import { PUZZLES_A_DAY } from "./puzzlesOfTheDay";
import { begunDays, type PuzzleDay, puzzleDays, sendings } from "./saves";
import { isOnTheDay } from "./streak";

type Answers = Pick<PuzzleDay, "columns" | "at">;

export function answersOn(day: Day): Answers | undefined {
  return puzzleGoes.read().counted[day] ?? begunDays.read()[day];
}

/** The columns picked on a day so far, in this tab or another. */
export function useColumns(day: Day): ColumnIndex[] {
  useStore(puzzleGoes);
  useStore(begunDays);
  return answersOn(day)?.columns ?? [];
}

/** Whether finishing a day's puzzles will count, if any that are not yet begun are begun `now`. */
export function countsForStreak(day: Day, now: number): boolean {
  return isOnTheDay(day, answersOn(day)?.at ?? now);
}

/** The day that the page opens on: yesterday, if midnight fell in the middle of its puzzles. */
export function dayInHand(today: Day): Day {
  const yesterday = addDays(today, -1);
  const left = answersOn(yesterday);
  const cutShort = left && left.columns.length < PUZZLES_A_DAY && isOnTheDay(yesterday, left.at);
  return cutShort && !answersOn(today) ? yesterday : today;
}

/** Keeps the answer to the puzzle at `place`, unless it has one already. Says whether it did. */
export function answer(
  day: Day,
  puzzles: readonly Puzzle[],
  place: number,
  column: ColumnIndex,
): boolean {
  if (place !== (answersOn(day)?.columns.length ?? 0)) return false;
  const before = begunDays.read()[day] ?? { columns: [], at: Date.now() };
  const columns = [...before.columns, column];
  begunDays.update((days) => ({ ...days, [day]: { ...before, columns } }));
  if (columns.length === PUZZLES_A_DAY) {
    const solved = grade(puzzles, columns).filter(Boolean).length as PuzzleDay["solved"];
    finish(day, { columns, at: before.at, solved });
  }
  return true;
}

function finish(day: Day, finished: PuzzleDay): void {
  puzzleDays.add(day, finished);
  if (isOnTheDay(day, finished.at)) {
    const account = owner.read() === NOBODY ? null : owner.read();
    sendings.update((all) => ({ ...all, [day]: { account, state: "waiting" } }));
  }
  // If the finished day could not be stored, this copy is what prevents a second try.
  const kept = puzzleDays.isStored() && !puzzleDays.unreadableKeys().includes(day);
  if (kept) begunDays.update(({ [day]: _, ...others }) => others);
}
