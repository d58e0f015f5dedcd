import { FigureTable } from "../../../../ui/FigureTable";
import "./DropList.css";
import { DiceRow } from "../../../../ui/Die";
import { type BySeat, SEATS } from "../../rules";
import words from "../../text/en/review";
import type { Judgement } from "../review";
import { COSTS, VERDICTS } from "../verdicts";
import { Mark } from "./Mark";

interface Props {
  drops: readonly Judgement[];
  names: BySeat<string>;
  step: number;
  onStep: (step: number) => void;
}

/** Each side's count of verdicts, then its drops: seat 0's on the left, and the other's beside them. */
export function DropList({ drops, names, step, onStep }: Props) {
  return (
    <section class="panel stack">
      <h2>{words.list.title}</h2>
      <FigureTable headings={[words.list.verdict, ...names]}>
        {VERDICTS.map((verdict) => (
          <tr key={verdict}>
            <th>
              <Mark verdict={verdict} />
            </th>
            {SEATS.map((seat) => (
              <td key={seat}>
                {drops.filter((drop) => drop.seat === seat && drop.verdict === verdict).length}
              </td>
            ))}
          </tr>
        ))}
      </FigureTable>
      <div class="kb-drops eyebrow" aria-hidden="true">
        <span>{names[0]}</span>
        <span>{names[1]}</span>
      </div>
      <ol class="kb-drops">
        {drops.map(({ seat, move, verdict }, at) => (
          <li key={at} data-seat={seat}>
            <button type="button" aria-current={at === step} onClick={() => onStep(at)}>
              <small class="muted">{at + 1}</small>
              <span class="unseen">{names[seat]}</span>
              <DiceRow faces={[move.die]} />
              <span>{words.list.column(move.column + 1)}</span>
              <Mark verdict={verdict} bare />
            </button>
          </li>
        ))}
      </ol>
      <small class="muted">{words.list.note(COSTS.inaccuracy, COSTS.blunder)}</small>
    </section>
  );
}
