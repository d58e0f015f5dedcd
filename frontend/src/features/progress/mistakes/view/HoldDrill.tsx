import { useEffect, useState } from "preact/hooks";
import { type Choice, isSameChoice } from "../../../../games/four-throws/oracle/values";
import { judgeChoice } from "../../../../games/four-throws/review/verdicts";
import { explainChoice, nameChoice } from "../../../../games/four-throws/review/wording";
import { latestRoll, throwsLeft } from "../../../../games/four-throws/rules";
import { Felt } from "../../../../games/four-throws/view/Felt";
import { TableFrame } from "../../../../games/four-throws/view/TableFrame";
import { TurnTable } from "../../../../games/four-throws/view/TurnTable";
import { useTurnEffects } from "../../../../games/four-throws/view/useTurnEffects";
import words from "../../../../text/en/drills";
import { Button } from "../../../../ui/Button";
import { icons } from "../../../../ui/Icon";
import { announce } from "../../../../ui/notices";
import type { HoldMistake } from "../mistakes";
import { isSolved } from "../schedule";
import { type DrillProps, Lesson, NextButton } from "./Drills";

/** A Four Throws mistake, dealt again. Roll and Bank are the answer: no die is thrown. */
export function HoldDrill({ mistake, left, onAnswer, onNext }: DrillProps<HoldMistake>) {
  const { turn, played } = mistake;
  const [roll, throws] = [latestRoll(turn), throwsLeft(turn)];
  const [choice, setChoice] = useState<Choice | null>(null);
  const tosses = useTurnEffects(turn);
  useEffect(() => announce(words.hold.dealt(roll.join(" "), throws)), []);
  const heading = {
    title: words.title,
    eyebrow: words.left(left),
    corner: <Button kind="quiet" href="/mistakes#all" icon={icons.close} label={words.stop} />,
  };

  function answer(chosen: Choice): void {
    setChoice(chosen);
    onAnswer(judgeChoice(roll, throws, chosen).verdict);
  }

  if (!choice) {
    return (
      <TurnTable
        {...heading}
        // Dice left held from the throw before would hint at an answer.
        turn={{ ...turn, holds: turn.holds.map(() => []) }}
        about={words.hold.about}
        aside={<p>{words.hold.question}</p>}
        note={() => words.hold.question}
        onRoll={answer}
        onBank={() => answer("bank")}
      />
    );
  }

  const { verdict, best } = judgeChoice(roll, throws, choice);
  const worse = isSolved(verdict) ? played : choice;
  const gap = isSameChoice(roll, worse, played) ? words.hold.played : words.hold.costs;
  const sentences = [
    explainChoice(roll, throws, best.choice, worse),
    gap(nameChoice(roll, worse), judgeChoice(roll, throws, worse).cost),
  ];
  return (
    <TableFrame {...heading} aside={<p>{words.hold.about}</p>}>
      <Felt
        turn={turn}
        held={choice === "bank" ? [] : choice}
        advised={best.choice === "bank" ? [] : best.choice}
        tosses={tosses}
        rolling={false}
        note={words.hold.best(nameChoice(roll, best.choice))}
      />
      <Lesson mistake={mistake} verdict={verdict} sentences={sentences} />
      <NextButton left={left} onNext={onNext} />
    </TableFrame>
  );
}
