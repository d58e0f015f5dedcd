import "./ExampleTurn.css";
import { reviewLink } from "../review/link";
import type { Turn } from "../rules";
import words from "../text/en/rules";
import { TurnLog } from "../view/TurnLog";

const TURN: Turn = {
  throws: [
    [2, 2, 4, 6],
    [1, 6, 3, 6],
    [6, 6, 2, 6],
    [6, 6, 5, 6],
  ],
  holds: [[3], [1, 3], [0, 1, 3]],
  finished: true,
};

/** A well-played turn, laid out on the felt for the rules page. */
export function ExampleTurn() {
  return (
    <figure class="example-turn">
      <div class="wood">
        <div class="felt">
          <TurnLog turn={TURN} />
        </div>
      </div>
      <figcaption class="muted">
        {words.example} <a href={reviewLink(TURN)}>{words.exampleReview}</a>
      </figcaption>
    </figure>
  );
}
