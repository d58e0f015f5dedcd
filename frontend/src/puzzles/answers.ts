import { lastPlayer } from "../account/saves/lastPlayer";
import type { ColumnIndex } from "../games/knucklebones/rules";
import { addDays, type Day } from "../lib/days";
import { isStored } from "../lib/storage";
import { useStore } from "../lib/store";
import { PUZZLES_A_DAY } from "./calendar";
import { grade, type Puzzle } from "./puzzle";
import { begunDays } from "./saves/begun";
import { type PuzzleDay, puzzleDays } from "./saves/puzzles";
import { sendings } from "./saves/sent";
import { isOnTheDay } from "./streak";

type Answers = Pick<PuzzleDay, "columns" | "at">;

export function answersOn(day: Day): Answers | undefined {
  return puzzleDays.read()[day] ?? begunDays.read()[day];
}

/** The columns picked on a day so far, in this tab or another. */
export function useColumns(day: Day): ColumnIndex[] {
  useStore(puzzleDays);
  useStore(begunDays);
  return answersOn(day)?.columns ?? [];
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
  const { player } = lastPlayer.read();
  const here = player && !player.guest ? [player.id] : [];
  const before = begunDays.read()[day] ?? { columns: [], at: Date.now(), accounts: [] };
  const columns = [...before.columns, column];
  const accounts = [...new Set([...before.accounts, ...here])];
  begunDays.update((days) => ({ ...days, [day]: { ...before, columns, accounts } }));
  if (columns.length === PUZZLES_A_DAY) {
    const solved = grade(puzzles, columns).filter(Boolean).length as PuzzleDay["solved"];
    finish(day, { columns, at: before.at, solved }, accounts);
  }
  return true;
}

function finish(day: Day, finished: PuzzleDay, accounts: string[]): void {
  puzzleDays.update((days) => ({ [day]: finished, ...days }));
  // Answers that two accounts had a hand in are neither's.
  if (accounts.length < 2 && isOnTheDay(day, finished.at)) {
    const account = accounts[0] ?? null;
    sendings.update((all) => ({ ...all, [day]: { account, state: "waiting" } }));
  }
  // If the finished day could not be stored, this copy is what prevents a second try.
  if (isStored(puzzleDays, day)) begunDays.update(({ [day]: _, ...others }) => others);
}
