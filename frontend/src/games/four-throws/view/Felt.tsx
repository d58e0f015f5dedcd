import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CountUp } from "../../../ui/CountUp";
import { classes } from "../../../ui/classes";
import { Die, TOSS_MS } from "../../../ui/Die";
import { Icon, icons } from "../../../ui/Icon";
import { useShortcuts } from "../../../ui/keys";
import { animate } from "../../../ui/motion";
import {
  type Hold,
  latestRoll,
  MAX_THROWS,
  POSITIONS,
  type Roll,
  type Scoring,
  scoreRoll,
  type Turn,
  throwsLeft,
} from "../rules";
import words from "../text/en/game";
import type { Tosses } from "./useTurnEffects";
import "./Sum.css";
import "./Felt.css";
import "./FeltDice.css";

/** How the dice lie before the first throw. */
const AT_REST: Roll = [1, 5, 3, 6];

/** When a tossed die first touches the felt. */
const LANDING_MS = TOSS_MS * 0.6;

interface Props {
  turn: Turn | null;
  held: Hold;
  advised?: Hold;
  oneThrow?: boolean;
  tosses: Tosses;
  rolling: boolean;
  note?: ComponentChildren;
  /** Absent while the dice cannot be touched. */
  onTap?: (at: 0 | 1 | 2 | 3) => void;
}

/** The dice on the table, the throws left, and what the dice are worth. */
export function Felt({ turn, held, advised, oneThrow, tosses, rolling, note, onTap }: Props) {
  const roll = turn ? latestRoll(turn) : AT_REST;
  const scoring = turn && scoreRoll(roll);
  const throws = oneThrow ? 1 : MAX_THROWS;
  const left = turn ? throwsLeft(turn) : throws;
  const shortcuts = useShortcuts();
  const score = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (tosses.count)
      animate(score.current, { opacity: [0, 1] }, { duration: 200, delay: LANDING_MS });
  }, [tosses.count]);
  return (
    <div class="wood turn-felt">
      <div
        class={classes(
          "felt",
          !turn && "unthrown",
          turn?.finished && "finished",
          rolling && "rolling",
        )}
      >
        <p class="throws-left">
          {!turn?.finished &&
            POSITIONS.slice(0, throws).map((n) => (
              <i key={n} class={n < left ? "lit" : undefined} />
            ))}
          {turn?.finished ? words.prompts.banked(turn.throws.length) : words.throwsLeft(left)}
        </p>
        <div class="turn-dice">
          <span class="rail" aria-hidden="true">
            <b>{words.held}</b>
          </span>
          {POSITIONS.map((at) => (
            <button
              key={at}
              type="button"
              aria-label={words.die(at + 1, roll[at])}
              aria-pressed={held.includes(at)}
              aria-keyshortcuts={shortcuts ? String(at + 1) : undefined}
              aria-hidden={!turn || undefined}
              tabIndex={turn ? undefined : -1}
              class={advised?.includes(at) ? "advised" : undefined}
              disabled={!onTap}
              onClick={() => onTap?.(at)}
            >
              <Die
                face={roll[at]}
                toss={tosses.byDie[at]}
                spinning={rolling && !held.includes(at)}
              />
              <Icon path={icons.lock} />
            </button>
          ))}
        </div>
        <p ref={score} class="turn-score">
          {scoring ? (
            <Sum scoring={scoring} delay={LANDING_MS} />
          ) : (
            <span class="pitch">{oneThrow ? words.oneThrow : words.pitch}</span>
          )}
        </p>
        <div class="turn-note">{note || prompt(turn, held, rolling)}</div>
      </div>
    </div>
  );
}

function prompt(turn: Turn | null, held: Hold, rolling: boolean): string | null {
  if (rolling) return words.prompts.rolling;
  if (!turn) return words.prompts.start;
  if (turn.finished) return null;
  return held.length === POSITIONS.length ? words.prompts.allHeld : words.prompts.choose;
}

/** How a score comes about, with each figure over its name. */
export function Sum({ scoring, delay }: { scoring: Scoring; delay?: number }) {
  return (
    <span class="sum">
      <span>
        <b>{scoring.sum}</b> <small>{words.onTheDice}</small>
      </span>
      {" + "}
      <span>
        <b>{scoring.bonus}</b> <small>{words.patterns[scoring.pattern]}</small>
      </span>
      {" = "}
      <strong>
        <CountUp value={scoring.score} delay={delay} /> <small>{words.points}</small>
      </strong>
    </span>
  );
}
