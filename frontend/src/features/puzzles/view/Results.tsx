import "./Results.css";
import words from "../../../text/en/puzzles";
import { Icon, icons } from "../../../ui/Icon";
import { PUZZLES_A_DAY } from "../puzzlesOfTheDay";

const PLACES = Array.from({ length: PUZZLES_A_DAY }, (_, place) => place);

function Mark({ place, solved }: { place: number; solved: boolean | undefined }) {
  return solved === undefined ? place + 1 : <Icon path={solved ? icons.check : icons.close} />;
}

/** Five small tokens: how each puzzle went, and which is on the table. */
export function PuzzleTokens({ results, place }: { results: readonly boolean[]; place: number }) {
  const label = words.progress(place + 1, PUZZLES_A_DAY, results.filter(Boolean).length);
  return (
    <div class="puzzle-tokens" role="img" aria-label={label}>
      {PLACES.map((at) => (
        <span key={at} data-solved={results[at]} data-here={at === place ? "" : undefined}>
          <Mark place={at} solved={results[at]} />
        </span>
      ))}
    </div>
  );
}

interface ResultsProps {
  results: readonly boolean[];
  onOpen: (place: number) => void;
}

/** The same tokens at the end, where each opens its puzzle again. */
export function Results({ results, onOpen }: ResultsProps) {
  return (
    <div class="puzzle-tokens">
      {results.map((solved, at) => (
        <button
          key={at}
          type="button"
          data-solved={solved}
          aria-label={(solved ? words.openSolved : words.openMissed)(at + 1)}
          title={(solved ? words.openSolved : words.openMissed)(at + 1)}
          onClick={() => onOpen(at)}
        >
          <Mark place={at} solved={solved} />
        </button>
      ))}
    </div>
  );
}
