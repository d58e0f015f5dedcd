import "./HeldDice.css";
import { Die } from "../../../ui/Die";
import { type Hold, heldFaces, type Roll } from "../rules";
import words from "../text/en/game";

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
