import { useId } from "preact/hooks";
import { GAME_NAMES, GAMES, type GameName } from "../../../games/list";
import words from "../../../text/en/friends";
import { Die } from "../../../ui/Die";
import "./GameCards.css";

interface Props {
  value: GameName;
  /** Replaces each game's own line under its name. */
  pitches?: Record<GameName, string>;
  onChange: (game: GameName) => void;
}

/** The choice of a game, as pieces of felt with its dice on them. */
export function GameCards({ value, pitches, onChange }: Props) {
  const group = useId();
  return (
    <fieldset class="game-cards">
      <legend class="unseen">{words.start.game}</legend>
      {GAME_NAMES.map((each) => (
        <label key={each} class="felt">
          <input
            type="radio"
            name={group}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          <span class="game-art">
            {GAMES[each].dice.map((die, at) => (
              <Die key={at} {...die} />
            ))}
          </span>
          <strong>{GAMES[each].words.name}</strong>
          <span class="muted">{pitches?.[each] ?? GAMES[each].words.pitch}</span>
        </label>
      ))}
    </fieldset>
  );
}
