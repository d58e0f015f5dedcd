import words from "../../../text/en/history";
import { formatOwnDay, Row } from "../../../ui/HistoryRow";
import { Icon, icons } from "../../../ui/Icon";
import { PUZZLES_A_DAY, type UncountedPuzzles } from "../../puzzles";

/** The answers that count are on the puzzles' own page. */
export function PuzzlesEntry({ day, solved }: UncountedPuzzles) {
  return (
    <Row
      face={<Icon path={icons.knucklebones} />}
      title={words.puzzles}
      about={[words.games.knucklebones, formatOwnDay(day), words.uncounted]}
      result={words.solved(solved, PUZZLES_A_DAY)}
    />
  );
}
