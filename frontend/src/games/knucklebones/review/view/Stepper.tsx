import { Button } from "../../../../ui/Button";
import { icons } from "../../../../ui/Icon";
import { useKeys } from "../../../../ui/keys";
import words from "../../text/en/review";
import type { Reason } from "../reasons/reason";
import { sentenceFor } from "../reasons/sentence";
import type { Review } from "../review";
import { isMistake } from "../verdicts";
import { type Cast, luckOf, verdictOn } from "./commentary";
import { Graph } from "./Graph";
import { Mark } from "./Mark";
import "./Stepper.css";

const REWIND = "M7 6v12M17 6l-6 6 6 6";

interface Props {
  review: Review;
  cast: Cast;
  step: number;
  /** Why the drop in view was a mistake, if it was. */
  reason: Reason | undefined;
  onStep: (step: number) => void;
}

/** The ways through the game, the verdict on the drop in view, and the graph. */
export function Stepper({ review, cast: { names, personal }, step, reason, onStep }: Props) {
  const { drops } = review;
  const drop = drops[step];
  const count = drop ? words.drop.count(step + 1, drops.length) : words.end.title;
  const luck = drop && luckOf(drop);
  const mistakes = drops.flatMap((each, at) => (isMistake(each) ? [at] : []));
  const nextMistake = mistakes.find((at) => at > step) ?? mistakes[0];
  const back = () => onStep(Math.max(step - 1, 0));
  const forward = () => onStep(Math.min(step + 1, drops.length));
  const toMistake = () => onStep(nextMistake ?? step);
  useKeys({ ArrowLeft: back, ArrowRight: forward, m: toMistake });
  return (
    <section class="panel stack kb-stepper">
      <div class="kb-stepper-buttons">
        <Button icon={REWIND} label={words.first} disabled={step === 0} onClick={() => onStep(0)} />
        <Button icon={icons.previous} label={words.previous} disabled={step === 0} onClick={back} />
        <Button icon={icons.next} label={words.next} disabled={!drop} onClick={forward} />
        <Button shortcut="M" disabled={nextMistake === undefined} onClick={toMistake}>
          {words.nextMistake}
        </Button>
      </div>
      <div class="kb-comment" aria-live="polite" aria-atomic="true">
        <h2>
          {drop ? words.drop.played(names[drop.seat], drop.move.die, drop.move.column + 1) : count}
        </h2>
        {drop && <Mark verdict={drop.verdict} />}
        <p>
          {reason && <b>{`${sentenceFor(reason)} `}</b>}
          <span>{drop ? verdictOn(drop, step) : words.end.text}</span>
          {luck && <span class="muted">{` ${luck}`}</span>}
        </p>
      </div>
      <Graph
        review={review}
        title={personal ? words.graph.yours : words.graph.of(names[0])}
        step={step}
        said={count}
        onStep={onStep}
      />
    </section>
  );
}
