import type { HistoryEntry } from "../../../games/contract";
import words from "../../../text/en/history";
import { formatOwnDay, HistoryRow } from "../../../ui/HistoryRow";
import { Icon, icons } from "../../../ui/Icon";
import { isOnTheDay, PUZZLES_A_DAY, type PuzzleGoes, puzzlesLink } from "../../puzzles";

/** Each finished day of puzzles. A second go has no link: the day's page shows the go that counts. */
export function puzzleEntries({ counted, uncounted }: PuzzleGoes): HistoryEntry[] {
  const goes = [
    ...Object.entries(counted).map(([day, go]) => ({ ...go, id: day, day, counts: true })),
    ...Object.entries(uncounted).map(([id, go]) => ({ ...go, id, counts: false })),
  ];
  return goes.map(({ id, day, at, solved, counts }) => ({
    key: `puzzles:${id}`,
    at,
    kind: "puzzles",
    row: () => (
      <HistoryRow
        href={counts ? puzzlesLink(day) : undefined}
        face={<Icon path={icons.knucklebones} />}
        title={words.kinds.puzzles}
        about={[
          words.games.knucklebones,
          formatOwnDay(day),
          counts ? !isOnTheDay(day, at) && words.late : words.uncounted,
        ]}
        result={words.solved(solved, PUZZLES_A_DAY)}
      />
    ),
  }));
}
