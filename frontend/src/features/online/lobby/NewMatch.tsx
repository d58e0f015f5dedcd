import "./NewMatch.css";
import { useStore } from "../../../lib/store";
import { createMatch } from "../../../net/match/match";
import words from "../../../text/en/friends";
import matchWords from "../../../text/en/match";
import { Choice } from "../../../ui/Choice";
import { Die } from "../../../ui/Die";
import { GAME_CARDS, MATCH_GAMES } from "../gameCards";
import { openMatch } from "../open";
import {
  MATCH_KINDS,
  MATCH_LENGTHS,
  type MatchSetup,
  MOVE_CLOCKS,
  matchSetup,
} from "../saves/setup";
import { SeatForm } from "./SeatForm";

/** The form that starts a match. It remembers its choices. */
export function NewMatch() {
  const { start } = words;
  const { game, kind, bestOf, moveSeconds = 60 } = useStore(matchSetup);
  const { hasLength } = GAME_CARDS[game];
  const hasClock = game === "knucklebones" && kind === "live";
  const best_of = hasLength ? bestOf[kind] : null;
  const move_seconds = (hasClock && moveSeconds) || undefined;
  const change = (choice: Partial<MatchSetup>) =>
    matchSetup.update((setup) => ({ ...setup, ...choice }));
  return (
    <section class="panel stack new-match">
      <h2>{start.title}</h2>
      <fieldset class="game-cards">
        <legend class="unseen">{start.game}</legend>
        {MATCH_GAMES.map((each) => (
          <label key={each} class="felt">
            <input
              type="radio"
              name="game"
              checked={each === game}
              onChange={() => change({ game: each })}
            />
            <span class="game-art">
              {GAME_CARDS[each].dice.map((die, at) => (
                <Die key={at} {...die} />
              ))}
            </span>
            <strong>{matchWords.games[each].name}</strong>
            <span class="muted">{matchWords.games[each].pitch}</span>
          </label>
        ))}
      </fieldset>
      <div>
        <Choice
          label={start.kind}
          bare
          options={MATCH_KINDS}
          name={(each) => matchWords.kinds[each]}
          value={kind}
          onChange={(each) => change({ kind: each })}
        />
        <p class="muted hint">{start.kindHints[kind]}</p>
      </div>
      {hasLength && (
        <Choice
          label={start.length}
          bare
          options={MATCH_LENGTHS}
          name={matchWords.length}
          value={bestOf[kind]}
          onChange={(games) => change({ bestOf: { ...bestOf, [kind]: games } })}
        />
      )}
      {hasClock && (
        <Choice
          label={start.clock}
          options={MOVE_CLOCKS}
          name={start.seconds}
          value={moveSeconds}
          onChange={(seconds) => change({ moveSeconds: seconds })}
        />
      )}
      <SeatForm
        action={start.action}
        sit={() => openMatch(createMatch({ game, kind, best_of, move_seconds }))}
      />
    </section>
  );
}
