import { RungStars } from "../../../games/knucklebones/history/Stars";
import {
  LADDER,
  recordAgainst,
  type Tally,
} from "../../../games/knucklebones/play/computer/ladder";
import type { LadderResults } from "../../../games/knucklebones/saves/ladderResults";
import { OpponentName } from "../../../games/knucklebones/view/OpponentName";
import { Portrait } from "../../../games/knucklebones/view/Portrait";
import words from "../../../text/en/stats";
import { formatNumber } from "../../../text/format";
import { Section } from "../../../ui/Article";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import "../../../ui/FigureTable.css";
import "./Opponents.css";

const OUTCOMES = ["won", "drawn", "lost"] as const;

/** Series won, drawn and lost against each opponent. The bars repeat the numbers beside them. */
export function Opponents({ results }: { results: LadderResults }) {
  const play = <Button href="/knucklebones">{words.ladder.play}</Button>;
  if (Object.keys(results).length === 0) {
    return (
      <Section title={words.ladder.title}>
        <State heading="h3" icon={icons.knucklebones} {...words.ladder.empty}>
          {play}
        </State>
      </Section>
    );
  }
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
            const met = OUTCOMES.some((outcome) => tally[outcome] > 0);
            return (
              <tr key={rung}>
                <th scope="row">
                  <div class="records-opponent">
                    <Portrait rung={rung} />
                    <span class="records-name">
                      <OpponentName rung={rung} /> <RungStars rung={rung} />
                    </span>
                    <TallyBar tally={tally} />
                  </div>
                </th>
                {OUTCOMES.map((outcome) => (
                  <td key={outcome}>{met ? formatNumber(tally[outcome]) : "–"}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {play}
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
