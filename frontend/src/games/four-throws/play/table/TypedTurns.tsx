import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { FACES, type Face } from "../../../../lib/dice";
import { Button } from "../../../../ui/Button";
import { Die } from "../../../../ui/Die";
import { Field } from "../../../../ui/Field";
import { Icon } from "../../../../ui/Icon";
import { announce } from "../../../../ui/notices";
import { play } from "../../../../ui/sound";
import { useDraft } from "../../../../ui/useDraft";
import { POSITIONS, type Roll, scoreRoll } from "../../rules";
import { changeTable } from "../../saves/table";
import words from "../../text/en/table";
import { Actions } from "../../view/Actions";
import { Bonuses } from "../../view/Bonuses";
import { Sum } from "../../view/Felt";
import { TableFrame } from "../../view/TableFrame";
import { standingOf, type TableGame, withTurn } from "./game";
import { headingOf, nameOf, turnPrompt } from "./heading";
import { TableResult } from "./Result";
import { ScoreSheet } from "./ScoreSheet";
import { readDice } from "./typedDice";
import { UndoButton } from "./UndoButton";

import "./TypedTurns.css";

/** What has been typed, and the game as it stood then, since it is meant for that turn alone. */
const typedSchema = v.object({ text: v.string(), moment: v.string() });

/** The table game with real dice: each player enters the four that their turn ended on. */
export function TypedTurns({ game }: { game: TableGame }) {
  const form = useRef<HTMLFormElement>(null);
  const moment = JSON.stringify([game.names, game.turns]);
  const [typed, setTyped] = useDraft("dice", typedSchema, { text: "", moment });
  const text = typed.moment === moment ? typed.text : "";
  const [tried, setTried] = useState(false);
  const standing = standingOf(game);
  const { faces, stray } = readDice(text);
  const roll = stray === null && faces.length === POSITIONS.length ? (faces as Roll) : null;
  const scoring = roll && scoreRoll(roll);
  const miscounted = faces.length > POSITIONS.length || (tried && !roll);
  const error = stray ? words.typed.stray(stray) : miscounted && words.typed.miscount(faces.length);

  function type(next: string): void {
    setTyped(() => ({ text: next, moment }));
    setTried(false);
  }

  useLayoutEffect(() => {
    type(text);
    // On a touch screen this would raise a keyboard over the keypad.
    if (matchMedia("(pointer: fine)").matches) form.current?.querySelector("input")?.focus();
  }, [game.turns.length]);

  function score(): void {
    setTried(true);
    if (!roll || !scoring) return;
    const next = withTurn(game, { throws: [roll], holds: [], finished: true });
    changeTable(game, next);
    play("score");
    const scored = words.scored(nameOf(game, standing), scoring.score);
    announce(`${scored} ${turnPrompt(next, standingOf(next))}`);
  }

  if (standing.over) return <TableResult game={game} standing={standing} />;
  return (
    <TableFrame
      {...headingOf(game, standing)}
      aside={
        <>
          <p>{words.setup.hints.real}</p>
          <ScoreSheet game={game} standing={standing} seat={standing.seat} />
        </>
      }
    >
      <div class="wood turn-felt">
        <form
          ref={form}
          class="felt typed-turn"
          onSubmit={(event) => {
            event.preventDefault();
            score();
          }}
        >
          <EnteredDice faces={faces} />
          <p class="typed-score" role="status">
            {scoring ? <Sum scoring={scoring} /> : turnPrompt(game, standing)}
          </p>
          <Field
            label={words.typed.label}
            value={text}
            hint={standing.tieBreaks.length ? words.typed.tieBreakHint : words.typed.hint}
            error={error || null}
            onInput={type}
            input={{
              inputMode: "numeric",
              autocomplete: "off",
              maxLength: 40,
              placeholder: "– – – –",
            }}
          />
          <Keypad
            onFace={(face) => faces.length < POSITIONS.length && type([...faces, face].join(" "))}
            onErase={() => type((stray ? faces : faces.slice(0, -1)).join(" "))}
          />
        </form>
      </div>
      <Bonuses lit={scoring?.pattern ?? null} />
      <Actions moment={String(game.turns.length)}>
        <Button kind="primary" onClick={score}>
          {scoring ? words.typed.scoreIt(scoring.score) : words.typed.score}
        </Button>
        <UndoButton game={game} />
      </Actions>
    </TableFrame>
  );
}

const BACKSPACE = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";

/** Four places on the felt, which fill as dice are entered. */
function EnteredDice({ faces }: { faces: readonly Face[] }) {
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

function Keypad({ onFace, onErase }: { onFace: (face: Face) => void; onErase: () => void }) {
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
