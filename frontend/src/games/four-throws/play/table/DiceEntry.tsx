import { FACES, type Face } from "../../../../lib/dice";
import { Die } from "../../../../ui/Die";
import { Icon } from "../../../../ui/Icon";
import { play } from "../../../../ui/sound";
import { POSITIONS } from "../../rules";
import words from "../../text/en/table";

const BACKSPACE = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";

/** Four places on the felt, which fill as dice are entered. */
export function EnteredDice({ faces }: { faces: readonly Face[] }) {
  return (
    <div class="entered-dice">
      {POSITIONS.map((at) => {
        const face = faces[at];
        if (!face) return <i key={at} />;
        return <Die key={at} face={face} />;
      })}
    </div>
  );
}

export function Keypad({ onFace, onErase }: { onFace: (face: Face) => void; onErase: () => void }) {
  return (
    <div class="dice-keypad">
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={words.typed.key(face)}
          onClick={() => {
            play("hold");
            onFace(face);
          }}
        >
          <Die face={face} />
        </button>
      ))}
      <button type="button" aria-label={words.typed.erase} onClick={onErase}>
        <Icon path={BACKSPACE} />
      </button>
    </div>
  );
}
