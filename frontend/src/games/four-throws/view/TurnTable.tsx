import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../lib/historyState";
import { Button } from "../../../ui/Button";
import { useKeys } from "../../../ui/keys";
import { finishAnimations } from "../../../ui/motion";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import type { TurnControls } from "../play/useSoloTurn";
import { type Hold, latestRoll, POSITIONS, scoreRoll, type Turn, turnScore } from "../rules";
import words from "../text/en/game";
import { Actions } from "./Actions";
import { Bonuses } from "./Bonuses";
import { Felt } from "./Felt";
import { type Heading, TableFrame } from "./TableFrame";
import { TurnLog } from "./TurnLog";
import { useTurnEffects } from "./useTurnEffects";

interface Props extends TurnControls, Heading {
  /** A line about this mode, shown where there is room. */
  about: string;
  /** Takes the place of the turn's log in the side panel. */
  aside?: ComponentChildren;
  /** The move that the server has yet to answer. */
  pending?: "roll" | "bank" | null;
  /** Replaces the prompt on the felt, and is told which dice are held. */
  note?: (held: Hold) => ComponentChildren;
  /** The dice that a coach points at. */
  advise?: (held: Hold) => Hold;
  /** The first throw will be the only one, as in a tie-break. */
  oneThrow?: boolean;
  /** Where to go from here, in place of the bonuses. */
  next?: ComponentChildren;
  /** Until the first throw: cards that lie over the bonuses, and a button in Bank's place. */
  before?: { cards: ComponentChildren; button?: ComponentChildren };
  /** Buttons that replace Roll and Bank once the turn is finished. */
  children?: ComponentChildren;
}

/** One turn of Four Throws, filling the screen. It shows the turn and reports the moves. */
export function TurnTable({ turn, pending = null, ...props }: Props) {
  const table = useRef<HTMLDivElement>(null);
  const moment = JSON.stringify(turn);
  const [held, setHeld] = useHeld(turn, moment);
  const tosses = useTurnEffects(turn);
  const canMove = !pending && !turn?.finished;
  const canRoll = canMove && held.length < POSITIONS.length;
  const canBank = canMove && turn !== null;

  function toggle(at: 0 | 1 | 2 | 3): void {
    if (!canMove || !turn) return;
    finishAnimations(table.current);
    const holding = !held.includes(at);
    setHeld(POSITIONS.filter((other) => (other === at ? holding : held.includes(other))));
    play(holding ? "hold" : "release");
    announce(words.said[holding ? "held" : "released"](latestRoll(turn)[at]));
  }

  function roll(): void {
    if (!canRoll) return;
    finishAnimations(table.current);
    play("roll");
    props.onRoll(held);
  }

  function bank(): void {
    if (!canBank) return;
    finishAnimations(table.current);
    props.onBank();
  }

  useKeys({
    ...Object.fromEntries(POSITIONS.map((at) => [at + 1, () => toggle(at)])),
    r: roll,
    b: bank,
  });

  const rolling = pending === "roll";
  const before = turn || rolling ? undefined : props.before;
  const log = (
    <>
      <h2 class="eyebrow">{words.thisTurn}</h2>
      <TurnLog key={turn === null} turn={turn} padded />
    </>
  );
  return (
    <TableFrame
      {...props}
      root={table}
      live={tosses.count > 0}
      aside={
        <>
          <p>{props.about}</p>
          {props.aside ?? log}
          <p class="muted for-keys">{words.keys}</p>
        </>
      }
    >
      <Felt
        turn={turn}
        held={held}
        advised={props.advise?.(held)}
        oneThrow={props.oneThrow}
        tosses={tosses}
        rolling={rolling}
        note={props.note?.(held)}
        onTap={canMove ? (at) => (turn ? toggle(at) : roll()) : undefined}
      />
      {before?.cards}
      {props.next || (
        <Bonuses
          key={tosses.count}
          covered={!!before}
          lit={turn && !rolling ? scoreRoll(latestRoll(turn)).pattern : null}
        />
      )}
      <Actions moment={moment} finished={turn?.finished}>
        {turn?.finished ? (
          props.children
        ) : (
          <>
            <Button kind="primary" shortcut="R" disabled={!canRoll} onClick={roll}>
              {held.length % POSITIONS.length
                ? words.rollSome(POSITIONS.length - held.length)
                : words.roll}
            </Button>
            {before?.button ?? (
              <Button shortcut="B" disabled={!canBank} onClick={bank}>
                {turn && !rolling ? words.bankScore(turnScore(turn)) : words.bank}
              </Button>
            )}
          </>
        )}
      </Actions>
    </TableFrame>
  );
}

type Choice = { moment: string; held: Hold } | undefined;

/** The dice set aside. They stay held through a throw, and through a reload. */
function useHeld(turn: Turn | null, moment: string): [Hold, (held: Hold) => void] {
  const [choice, setChoice] = useState(() => recall<Choice>("held"));
  const before = useRef(moment);

  function choose(next: Choice): void {
    setChoice(next);
    remember("held", next);
  }

  useLayoutEffect(() => {
    // A later turn may throw the very same dice, and must not inherit this hold.
    if (before.current === choice?.moment && moment !== choice.moment) choose(undefined);
    before.current = moment;
  }, [moment]);

  const carried = (turn && !turn.finished && turn.holds.at(-1)) || [];
  return [choice?.moment === moment ? choice.held : carried, (held) => choose({ moment, held })];
}
