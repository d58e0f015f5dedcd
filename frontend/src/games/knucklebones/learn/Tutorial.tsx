import "../view/advice.css";
import "./Tutorial.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import common from "../../../text/en/common";
import { Button } from "../../../ui/Button";
import { throwConfetti } from "../../../ui/confetti";
import { useKeys } from "../../../ui/keys";
import { type ColumnIndex, play } from "../rules";
import { gameFrom } from "../rules/game";
import game from "../text/en/game";
import words from "../text/en/tutorial";
import { SETTLED_MS } from "../view/choreography";
import { opponentPlayer } from "../view/opponentPlayer";
import { Table } from "../view/Table";
import { TableScreen } from "../view/TableScreen";
import { LESSONS, type Lesson } from "./lessons";

function leave(): void {
  location.hash = "";
}

/** Four drops on set positions, each of which shows one rule. */
export function Tutorial() {
  const [step, setStep] = useState(0);
  const [played, setPlayed] = useState<ColumnIndex | null>(null);
  const [helped, setHelped] = useState(false);
  const { name, position, answer } = LESSONS[step] as Lesson;
  const last = step === LESSONS.length - 1;
  const right = played !== null && played === (answer ?? played);
  const opening = gameFrom(position);

  function onDrop(column: ColumnIndex): void {
    setPlayed(column);
    if (last) throwConfetti(SETTLED_MS);
  }

  function goOn(): void {
    if (right) setStep(step + 1);
    setHelped(!right);
    setPlayed(null);
  }

  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>(".primary")?.focus(), [played]);
  useKeys({ Escape: leave });

  const lesson = words.lessons[name];
  const mood = right && step > 1 ? (last ? "lost" : "shaken") : "calm";
  return (
    <TableScreen
      table={
        <Table
          game={played === null ? opening : play(opening, { die: position.die, column: played })}
          die={played === null ? position.die : null}
          players={[{ name: game.you }, opponentPlayer("novice", mood)]}
          onDrop={onDrop}
          best={helped && played === null ? answer : null}
        />
      }
      result={
        <section ref={panel} class="lesson panel">
          <h2 class="eyebrow">{words.step(step + 1, LESSONS.length, lesson.title)}</h2>
          <p aria-live="polite">
            {played === null ? lesson.task : right ? lesson.done : words.missed}
          </p>
          {played === null ? (
            <Button key="skip" onClick={leave}>
              {words.skip}
            </Button>
          ) : (
            <Button key="on" kind="primary" onClick={right && last ? leave : goOn}>
              {right ? (last ? words.play : words.next) : common.retry}
            </Button>
          )}
        </section>
      }
    />
  );
}
