import "./TurnLog.css";
import { POSITIONS, scoreRoll, type Turn } from "../rules";
import words from "../text/en/game";
import { HeldDice } from "./HeldDice";

/** A turn throw by throw, with what was held. `padded` leaves room for throws to come. */
export function TurnLog({ turn, padded }: { turn: Turn | null; padded?: boolean }) {
  return (
    <ol class="turn-log">
      {POSITIONS.map((n) => {
        const roll = turn?.throws[n];
        if (!roll && !padded) return null;
        return (
          <li key={n}>
            <span class="muted">{words.throwNumber(n + 1)}</span>
            {roll ? (
              <HeldDice roll={roll} hold={turn.holds[n]} />
            ) : (
              <span class="dice-row">
                {POSITIONS.map((at) => (
                  <i key={at} class="socket" />
                ))}
              </span>
            )}
            {roll && <b>{scoreRoll(roll).score}</b>}
          </li>
        );
      })}
    </ol>
  );
}
