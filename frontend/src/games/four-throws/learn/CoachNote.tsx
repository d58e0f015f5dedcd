import { formatAccuracy } from "../../../text/accuracy";
import { Icon, icons } from "../../../ui/Icon";
import { accuracyOfTurns } from "../history/accuracy";
import { rankChoices } from "../oracle/values";
import { type Decision, judgeChoice } from "../review/verdicts";
import { explainChoice, formatExpected, nameChoice } from "../review/wording";
import { type Hold, isLegalHold, latestRoll, type Turn, throwsLeft } from "../rules";
import words from "../text/en/coach";
import "./CoachNote.css";

/** With all four held, the one move left is to bank. */
function judgeHeld(turn: Turn, held: Hold): Decision {
  return judgeChoice(latestRoll(turn), throwsLeft(turn), isLegalHold(held) ? held : "bank");
}

/** The dice to point at: none if it is best to bank or to roll them all. */
export function advisedHold(turn: Turn | null, held: Hold): Hold {
  if (!turn || turn.finished) return [];
  const { choice } = judgeHeld(turn, held).best;
  return choice === "bank" ? [] : choice;
}

/** What the coach says on the felt: the best choice, beside the one being made, and why. */
export function CoachNote({ turn, held }: { turn: Turn | null; held: Hold }) {
  if (!turn) return <p>{words.ready}</p>;
  if (turn.finished) {
    const accuracy = accuracyOfTurns([turn]);
    const say = accuracy === 1 ? words.flawless : words.accuracy;
    return <p class="landed">{say(formatAccuracy(accuracy))}</p>;
  }
  const roll = latestRoll(turn);
  const left = throwsLeft(turn);
  const { played, best, cost } = judgeHeld(turn, held);
  // A player who has found the best choice hears why it beats the next best.
  const worse = cost
    ? played
    : rankChoices(roll, left).find(({ expected }) => expected < best.expected);
  return (
    <div class="coach-note" role="status">
      <p key={`best ${turn.throws.length}`} class="landed coach-best">
        <Icon path={icons.hint} />
        <span>{words.best(nameChoice(roll, best.choice))}</span>{" "}
        <b>{words.average(formatExpected(best))}</b>
      </p>
      <p key={`yours ${turn.throws.length}`} class={cost ? "landed" : "landed coach-agrees"}>
        <Icon path={cost ? "" : icons.check} />
        <span>{words.yours(nameChoice(roll, played.choice))}</span>{" "}
        <b>{words.average(formatExpected(played))}</b>
      </p>
      <p key={`why ${turn.throws.length}`} class="landed coach-reason">
        {worse && explainChoice(roll, left, best.choice, worse.choice)}
      </p>
    </div>
  );
}
