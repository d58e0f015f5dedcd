import { playedTurns } from "../../../games/four-throws/saves/turns";
import { useStore } from "../../../lib/store";
import { currentStreak, dailyDays } from "../../../lib/streak";
import words from "../../../text/en/streaks";
import { useToday } from "../../../ui/clock";
import { Tiles } from "../../../ui/Tiles";
import { puzzleGoes, streakDays } from "../../puzzles";

/** The streaks that are running, or else how to start one. */
export function Streaks() {
  const today = useToday();
  const streaks = [
    [words.names.dice, currentStreak(dailyDays(useStore(playedTurns)), today)],
    [words.names.puzzles, currentStreak(streakDays(useStore(puzzleGoes).counted), today)],
  ] as const;
  const running = streaks.filter(([, days]) => days > 0);
  if (running.length === 0) return <p class="muted">{words.none}</p>;
  return <Tiles figures={running.map(([name, days]) => [name, words.days(days)])} />;
}
