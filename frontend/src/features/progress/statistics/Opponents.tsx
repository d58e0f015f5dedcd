import { RungStars } from "../../../games/knucklebones/history/Stars";
import {
  LADDER,
  recordAgainst,
  type Tally,
} from "../../../games/knucklebones/play/computer/ladder";
import type { LadderResults } from "../../../games/knucklebones/saves/ladderResults";
import opponents from "../../../games/knucklebones/text/en/opponents";
import { Portrait } from "../../../games/knucklebones/view/Portrait";
import words from "../../../text/en/stats";
import { formatNumber } from "../../../text/format";
import { Section } from "../../../ui/Article";
import { Button } from "../../../ui/Button";
import "../../../ui/FigureTable.css";
import "./Opponents.css";

const OUTCOMES = ["won", "drawn", "lost"] as const;

/** Series won, drawn and lost against each opponent. The bars repeat the numbers beside them. */
export function Opponents({ results }: { results: LadderResults }) {
  return (
    <Section title={words.ladder.title}>
      <table class="figures records">
        <thead>
          <tr>
            <th scope="col">{words.ladder.opponent}</th>
            {OUTCOMES.map((outcome) => (
              <th key={outcome} scope="col" class={`records-${outcome}`}>
                {words.ladder[outcome]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LADDER.map((rung) => {
            const tally = recordAgainst(results, rung);
            return (
              <tr key={rung}>
                <th scope="row">
                  <div class="records-opponent">
                    <Portrait rung={rung} />
                    <span class="records-name">
                      {opponents.names[rung]} <RungStars rung={rung} />
                    </span>
                    <TallyBar tally={tally} />
                  </div>
                </th>
                {OUTCOMES.map((outcome) => (
                  <td key={outcome}>{formatNumber(tally[outcome])}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <Button href="/knucklebones">{words.ladder.play}</Button>
    </Section>
  );
}

function TallyBar({ tally }: { tally: Tally }) {
  return (
    <span class="records-bar">
      {OUTCOMES.filter((outcome) => tally[outcome] > 0).map((outcome) => (
        <span key={outcome} class={`records-${outcome}`} style={{ flexGrow: tally[outcome] }} />
      ))}
    </span>
  );
}
