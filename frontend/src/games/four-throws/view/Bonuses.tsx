import { DiceRow } from "../../../ui/Die";
import { type Pattern, type Roll, scoreRoll } from "../rules";
import words from "../text/en/game";
import "./Bonuses.css";

/** One roll of each pattern, from the least bonus to the greatest. */
export const EXAMPLES: readonly Roll[] = [
  [1, 2, 4, 6],
  [2, 2, 4, 6],
  [3, 3, 5, 5],
  [4, 4, 4, 2],
  [2, 3, 4, 5],
  [6, 6, 6, 6],
];

interface Props {
  lit: Pattern | null;
  /** It only keeps its room under something else, so its two dozen dice need no drawing. */
  covered?: boolean;
}

/** The bonus table, with the row that the dice have earned lit. */
export function Bonuses({ lit, covered }: Props) {
  return (
    <ul class="bonuses" aria-label={words.bonuses}>
      {EXAMPLES.map((example) => {
        const { pattern, bonus } = scoreRoll(example);
        return (
          <li key={pattern} aria-current={pattern === lit || undefined}>
            <span>{words.patterns[pattern]}</span>
            <DiceRow faces={covered ? [] : example} />
            <b>+{bonus}</b>
          </li>
        );
      })}
    </ul>
  );
}
