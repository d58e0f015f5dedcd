import { FigureTable } from "../../../../ui/FigureTable";
import { Icon, icons } from "../../../../ui/Icon";
import { type Advice, isSameChoice, rankChoices } from "../../oracle/values";
import { MAX_THROWS, type Roll, scoreRoll } from "../../rules";
import coach from "../../text/en/coach";
import game from "../../text/en/game";
import words from "../../text/en/review";
import { HeldDice } from "../../view/TurnLog";
import { hundredths, type LedgerLine } from "../ledger";
import type { Decision } from "../verdicts";
import { explainChoice, formatChange, formatExpected, nameChoice } from "../wording";
import "./ThrowCard.css";

/** One throw of a review: its luck, the choice made, and the better one if there was one. */
export function ThrowCard({ number, entry }: { number: number; entry: LedgerLine }) {
  const { roll, decision, luck, mistake } = entry;
  const throwsLeft = MAX_THROWS - number;
  return (
    <section class="panel throw-card">
      <header>
        <h2>{game.throwNumber(number)}</h2>
        <p class="throw-tag" data-term="luck">
          {words.luck} <b>{words.points(formatChange(luck))}</b>
        </p>
        {decision && (
          <p class="throw-tag" data-verdict={decision.verdict}>
            {coach.verdicts[decision.verdict]}{" "}
            {mistake > 0 && <b>{words.points(formatChange(-mistake))}</b>}
          </p>
        )}
      </header>
      {decision ? (
        <>
          <Option label={words.played} roll={roll} advice={decision.played} />
          {decision.cost > 0 && (
            <>
              <Option label={words.better} roll={roll} advice={decision.best} />
              <p class="throw-reason">
                <Icon path={icons.hint} />
                {explainChoice(roll, throwsLeft, decision.best.choice, decision.played.choice)}
              </p>
            </>
          )}
          <EveryChoice roll={roll} throwsLeft={throwsLeft} decision={decision} />
        </>
      ) : (
        <div class="throw-option">
          <HeldDice roll={roll} />
          <p>{words.lastThrow(scoreRoll(roll).score)}</p>
        </div>
      )}
    </section>
  );
}

function Option({ label, roll, advice }: { label: string; roll: Roll; advice: Advice }) {
  const { choice } = advice;
  return (
    <div class="throw-option">
      <HeldDice roll={roll} hold={choice === "bank" ? undefined : choice} />
      <p>
        <small>{label}</small> <strong>{nameChoice(roll, choice)}</strong>
      </p>
      <p>
        <small>{words.average}</small> <strong>{words.points(formatExpected(advice))}</strong>
      </p>
    </div>
  );
}

interface EveryChoiceProps {
  roll: Roll;
  throwsLeft: number;
  decision: Decision;
}

function EveryChoice({ roll, throwsLeft, decision: { played, best } }: EveryChoiceProps) {
  const { choice, average, cost } = words.columns;
  return (
    <details>
      <summary>{words.everyChoice}</summary>
      <FigureTable headings={[choice, average, cost]}>
        {rankChoices(roll, throwsLeft).map((advice) => {
          const change = hundredths(advice.expected) - hundredths(best.expected);
          return (
            <tr key={String(advice.choice)}>
              <th scope="row">
                {nameChoice(roll, advice.choice)}{" "}
                {isSameChoice(roll, advice.choice, played.choice) && <b>· {words.played}</b>}
              </th>
              <td>{formatExpected(advice)}</td>
              <td>{change ? formatChange(change) : coach.verdicts.best}</td>
            </tr>
          );
        })}
      </FigureTable>
    </details>
  );
}
