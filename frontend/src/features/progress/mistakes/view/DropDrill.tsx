import { useEffect, useState } from "preact/hooks";
import { bestColumns } from "../../../../games/knucklebones/oracle/choice";
import type { ColumnValues } from "../../../../games/knucklebones/oracle/search";
import { winChances } from "../../../../games/knucklebones/play/computer/client";
import { reasonFor, runnerUp } from "../../../../games/knucklebones/review/reasons/reason";
import { sentenceFor } from "../../../../games/knucklebones/review/reasons/sentence";
import { verdictOf } from "../../../../games/knucklebones/review/verdicts";
import { useOracle } from "../../../../games/knucklebones/review/view/hooks";
import { chanceLabels, NoOracle, Study } from "../../../../games/knucklebones/review/view/Study";
import { type ColumnIndex, gameFrom } from "../../../../games/knucklebones/rules";
import { Table } from "../../../../games/knucklebones/view/Table";
import words from "../../../../text/en/drills";
import { Button } from "../../../../ui/Button";
import { icons } from "../../../../ui/Icon";
import { announce } from "../../../../ui/notices";
import { type DropMistake, shuffled } from "../mistakes";
import { isSolved } from "../schedule";
import { type DrillProps, Lesson, NextButton } from "./Drills";

/** A Knucklebones mistake, dealt again. The Oracle grades it, reading deeper than what found it. */
export function DropDrill({ mistake, left, onAnswer, onNext }: DrillProps<DropMistake>) {
  const [dealt] = useState(() => shuffled(mistake, Math.random));
  const [picked, setPicked] = useState<ColumnIndex | null>(null);
  const { position } = dealt;
  const { found: chances, failed, retry } = useOracle(position, winChances);
  const lesson = chances && picked !== null ? lessonOf(dealt, chances, picked) : null;
  const question = words.drop.question(position.die);
  useEffect(() => announce(question), []);
  if (failed) return <NoOracle heading="h1" retry={retry} />;

  function pick(column: ColumnIndex): void {
    setPicked(column);
    onAnswer(lessonOf(dealt, chances as ColumnValues, column).verdict);
  }

  return (
    <Study
      header={
        <div class="drill-title">
          <h1>{words.title}</h1>
          <p class="muted">{words.left(left)}</p>
          <Button kind="quiet" href="/mistakes#all" icon={icons.close} label={words.stop} />
        </div>
      }
      board={
        <Table
          quiet
          key={Boolean(lesson)}
          game={gameFrom(position)}
          die={position.die}
          players={[{ name: words.drop.you }, { name: words.drop.opponent }]}
          {...(lesson ? lesson.marks : { onDrop: chances && pick })}
        />
      }
    >
      {lesson ? (
        <Lesson mistake={mistake} {...lesson}>
          <NextButton left={left} onNext={onNext} />
        </Lesson>
      ) : (
        <section class="drill-lesson panel">
          <h2>{question}</h2>
          <p class="muted">{words.drop.about}</p>
        </section>
      )}
    </Study>
  );
}

/** The best column is held against the one picked, or else against the one played in the game. */
function lessonOf({ position, played }: DropMistake, chances: ColumnValues, picked: ColumnIndex) {
  const tied = bestColumns(chances);
  const top = tied.includes(picked) ? picked : (tied[0] as ColumnIndex);
  const cost = (column: ColumnIndex) => (chances[top] ?? 0) - (chances[column] ?? 0);
  const verdict = verdictOf(cost(picked));
  const suspects = isSolved(verdict) ? [played, picked] : [picked];
  const worse = suspects.find((column) => !tied.includes(column)) ?? runnerUp(chances, top);
  const marks = {
    best: top,
    mistake: isSolved(verdict) ? null : picked,
    labels: chanceLabels(chances),
  };
  if (worse === null) return { verdict, sentences: [], marks };
  const reason = reasonFor(position, top, worse);
  const gap = worse === played ? words.drop.played : words.drop.costs;
  return {
    verdict,
    sentences: [sentenceFor(reason), gap(worse + 1, 100 * cost(worse))],
    marks: { ...marks, pointed: reason.pointed },
  };
}
