import { useState } from "preact/hooks";
import { MAX_THROWS, POSITIONS } from "../../../games/four-throws/rules";
import { recordedTurn } from "../../../games/four-throws/saves/turns";
import { addDays, type Day, isDay } from "../../../lib/days";
import { deal } from "../../../lib/dice";
import { useStore } from "../../../lib/store";
import { stream } from "../../../lib/stream";
import { serverNow } from "../../../net/clock";
import { useFirstOpenDay } from "../../../net/dayClosing";
import { ProblemState } from "../../../net/ProblemState";
import { useGet } from "../../../net/useGet";
import words from "../../../text/en/fairness";
import { useToday } from "../../../ui/clock";
import { DayStepper } from "../../../ui/DayStepper";
import { DiceRow } from "../../../ui/Die";
import { icons } from "../../../ui/Icon";
import { Loading, State } from "../../../ui/State";
import { Check } from "./KeyCheck";
import { checkProof, keyFingerprint, type Proof, useOwnTurn, wasDealtFrom } from "./proof";
import { notedKey } from "./saves";

/** Checks the day in `?day=`, or else the latest closed one. */
export function DayCheck() {
  const today = useToday(serverNow);
  const lastClosed = addDays(useFirstOpenDay(), -1);
  const [asked, setAsked] = useState(() => new URLSearchParams(location.search).get("day")?.trim());
  const day = asked && isDay(asked) ? asked : lastClosed;

  function choose(next: Day): void {
    history.replaceState(history.state, "", `?day=${next}`);
    setAsked(next);
  }

  return (
    <>
      {asked && asked !== day && <Check passed={false} text={words.day.notADay} />}
      <DayStepper day={day} today={today} last={today} onChange={choose} />
      <div class="day-check stack">
        {day > lastClosed ? (
          <State icon={icons.lock} heading="h3" {...words.day.open} />
        ) : (
          <ClosedDay day={day} />
        )}
      </div>
    </>
  );
}

function ClosedDay({ day }: { day: Day }) {
  const { data, problem, retry } = useGet("GET /daily/{day}/proof", { path: { day } });
  if (data) return <Findings day={day} proof={data} />;
  if (!problem) return <Loading />;
  if (problem.code === "not_found") {
    return <State icon={icons.daily} heading="h3" {...words.day.neverDealt} />;
  }
  return <ProblemState heading="h3" title={words.day.failed} problem={problem} onRetry={retry} />;
}

function Findings({ day, proof }: { day: Day; proof: Proof }) {
  const noted = useStore(notedKey);
  const { rightDay, signed, seed } = checkProof(day, proof);
  const own = useOwnTurn(day);
  // The server's word alone cannot show that it cheated. What this browser saw can, whoever played.
  const seen = recordedTurn("ranked", day);
  const contradicted = seed && seen && !wasDealtFrom(seed, seen);
  const check = (name: keyof typeof words.checks, passed: boolean) => (
    <Check passed={passed} text={words.checks[name][passed ? "yes" : "no"]} />
  );
  return (
    <>
      {check("rightDay", rightDay)}
      {check("signed", signed)}
      {check("sameKey", proof.public_key === noted?.key)}
      {contradicted && <Check passed={false} text={words.day.otherDiceSeen} />}
      {seed && own && !contradicted && check("ownDice", wasDealtFrom(seed, own))}
      {seed && <DealtDice seed={seed} />}
      <details class="proof">
        <summary>{words.day.details}</summary>
        <dl>
          <dt>{words.day.message}</dt>
          <dd>{proof.message}</dd>
          <dt>{words.key.fingerprint}</dt>
          <dd>{keyFingerprint(proof.public_key)}</dd>
          <dt>{words.day.signature}</dt>
          <dd>{proof.signature}</dd>
        </dl>
      </details>
    </>
  );
}

/** As many dice as one turn can use. */
function DealtDice({ seed }: { seed: Uint8Array }) {
  const dealer = stream(seed);
  const rows = Array.from({ length: MAX_THROWS }, () => deal(dealer, POSITIONS.length));
  return (
    <>
      <div class="wood">
        <div class="felt dealt-dice">
          {rows.map((faces, n) => (
            <DiceRow key={n} faces={faces} />
          ))}
        </div>
      </div>
      <p class="muted">{words.day.dice}</p>
    </>
  );
}
