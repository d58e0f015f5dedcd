import "../../../games/knucklebones/view/advice.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { playOnLink } from "../../../games/knucklebones/play/playOnLink";
import { reasonFor, runnerUp } from "../../../games/knucklebones/review/reasons/reason";
import { sentenceFor } from "../../../games/knucklebones/review/reasons/sentence";
import { COLUMNS, type ColumnIndex, gameFrom } from "../../../games/knucklebones/rules";
import { Table } from "../../../games/knucklebones/view/Table";
import type { Day } from "../../../lib/days";
import words from "../../../text/en/puzzles";
import { formatPercent } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { Icon, icons } from "../../../ui/Icon";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { puzzlesLink } from "../link";
import type { Puzzle } from "../puzzle";
import { PUZZLES_A_DAY } from "../puzzlesOfTheDay";
import { EarlierDayNote } from "./EarlierDayNote";
import { LateNote } from "./SendingNote";
import "./PuzzleTable.css";

interface Props {
  day: Day;
  today: Day;
  place: number;
  puzzle: Puzzle;
  picked: ColumnIndex | undefined;
  /** What the button that leads on says. */
  next: string;
  onPick: (column: ColumnIndex) => void;
  onNext: () => void;
}

/** One puzzle: the question, and once a column is picked, the chances and the reason. */
export function PuzzleTable({ day, today, place, puzzle, picked, next, onPick, onNext }: Props) {
  const { position, best } = puzzle;
  const lesson = picked === undefined ? null : lessonOf(puzzle, picked);
  const heading = words.number(place + 1, PUZZLES_A_DAY);
  const question = words.question(position.die);
  const ownLink = puzzlesLink(day, place);

  const buttons = useRef<HTMLDivElement>(null);
  const pickedHere = useRef(false);
  useLayoutEffect(() => {
    if (!lesson) return announce(`${heading}. ${question}`);
    announce(`${lesson.verdict} ${lesson.sentence} ${lesson.chances}`);
    if (!pickedHere.current) return;
    play(lesson.solved ? "score" : "drop");
    buttons.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [picked]);

  function pick(column: ColumnIndex): void {
    pickedHere.current = true;
    onPick(column);
  }

  return (
    <>
      <div class="puzzle-board">
        <Table
          quiet
          key={Boolean(lesson)}
          game={gameFrom(position)}
          die={position.die}
          players={[{ name: words.you }, { name: words.opponent }]}
          {...(lesson
            ? {
                best,
                mistake: lesson.solved ? null : picked,
                pointed: lesson.pointed,
                labels: lesson.labels,
              }
            : { onDrop: pick })}
        />
      </div>
      {lesson ? (
        <section class="puzzle-note panel" data-solved={lesson.solved}>
          <h2>
            <Icon path={lesson.solved ? icons.check : icons.close} />
            {lesson.verdict}
          </h2>
          <p>{lesson.sentence}</p>
          <p class="unseen">{lesson.chances}</p>
          <div ref={buttons} class="actions">
            <Button
              href={playOnLink(position, undefined, ownLink)}
              // So that the browser's Back returns here too.
              onClick={() => history.replaceState(null, "", ownLink)}
            >
              {words.playOn}
            </Button>
            <Button kind="primary" onClick={onNext}>
              {next}
            </Button>
          </div>
        </section>
      ) : (
        <section class="puzzle-note panel">
          <p class="eyebrow">
            {heading} · {words.difficulty[place]}
          </p>
          <h2>{question}</h2>
          {day < today ? (
            <EarlierDayNote day={day} today={today} />
          ) : (
            <LateNote day={day}>
              <p class="muted">
                {words.oneTry} {place === 0 && <a href="/knucklebones/help">{words.rules}</a>}
              </p>
            </LateNote>
          )}
        </section>
      )}
    </>
  );
}

/** The best column is held against the one picked, or against the next best if they are one. */
function lessonOf({ position, chances, best }: Puzzle, picked: ColumnIndex) {
  const solved = picked === best;
  const other = solved ? (runnerUp(chances, best) ?? picked) : picked;
  const reason = reasonFor(position, best, other);
  // The difference of the figures as shown, so that it can be checked by eye.
  const tenths = (column: ColumnIndex) => Math.round(1000 * (chances[column] ?? 0) + 1e-6);
  const gap = (tenths(best) - tenths(other)) / 10;
  const labels = COLUMNS.map((at) =>
    chances[at] === null ? null : formatPercent(tenths(at) / 1000, 1),
  );
  return {
    solved,
    verdict: (solved ? words.right : words.wrong)(best + 1, gap),
    sentence: sentenceFor(reason),
    pointed: reason.pointed,
    labels,
    chances: labels.flatMap((label, at) => (label ? words.chance(at + 1, label) : [])).join(" "),
  };
}
