import { Die } from "../../../ui/Die";
import { type Hold, heldFaces, POSITIONS, type Roll, scoreRoll, type Turn } from "../rules";
import words from "../text/en/game";
import "./TurnLog.css";

/** A small throw, with the held dice underlined and the others faded. */
export function HeldDice({ roll, hold }: { roll: Roll; hold?: Hold }) {
  const label = roll.join(" ") + (hold ? `, ${words.heldFaces(heldFaces(roll, hold))}` : "");
  return (
    <span class="dice-row held-dice" role="img" aria-label={label}>
      {roll.map((face, at) => (
        <Die key={at} face={face} class={hold && (hold.includes(at) ? "kept" : "let-go")} />
      ))}
    </span>
  );
}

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
