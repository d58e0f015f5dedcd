import { FACES } from "../../../lib/dice";
import { formatPercent } from "../../../text/format";
import { DiceRow } from "../../../ui/Die";
import { FigureTable } from "../../../ui/FigureTable";
import { reviewLink } from "../review/link";
import { type Pattern, scoreRoll, type Turn } from "../rules";
import game from "../text/en/game";
import words from "../text/en/rules";
import { EXAMPLES } from "../view/Bonuses";
import { TurnLog } from "../view/TurnLog";
import "./Figures.css";

const EVERY_PATTERN = FACES.flatMap((a) =>
  FACES.flatMap((b) => FACES.flatMap((c) => FACES.map((d) => scoreRoll([a, b, c, d]).pattern))),
);

function chanceOf(pattern: Pattern): number {
  return EVERY_PATTERN.filter((other) => other === pattern).length / EVERY_PATTERN.length;
}

/** The bonus table in full, with an example of each pattern and its chance in one roll. */
export function BonusGuide() {
  const { pattern, bonus, example, score } = words.columns;
  return (
    <FigureTable headings={[pattern, bonus, example, score]}>
      {EXAMPLES.map((roll) => {
        const scoring = scoreRoll(roll);
        return (
          <tr key={scoring.pattern}>
            <th scope="row">
              {game.patterns[scoring.pattern]}
              <small>{words.odds(formatPercent(chanceOf(scoring.pattern), 1))}</small>
            </th>
            <td>
              <b>+{scoring.bonus}</b>
            </td>
            <td>
              <DiceRow faces={roll} />
            </td>
            <td>{scoring.score}</td>
          </tr>
        );
      })}
    </FigureTable>
  );
}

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
