import { GAME_NAMES, GAMES } from "../../../games/list";
import { useStore } from "../../../lib/store";
import words from "../../../text/en/friends";
import matchWords from "../../../text/en/match";
import { Choice } from "../../../ui/Choice";
import { Die } from "../../../ui/Die";
import { DEFAULT_MOVE_CLOCK, MATCH_KINDS, MATCH_LENGTHS, MOVE_CLOCKS } from "../matchOptions";
import { createMatch, openMatch } from "../requests";
import { type MatchSetup, matchSetup } from "../saves/settings";
import { SeatForm } from "./SeatForm";
import "./NewMatch.css";

/** The form that starts a match. It remembers its choices. */
export function NewMatch() {
  const { start } = words;
  const { game, kind, bestOf, moveSeconds = DEFAULT_MOVE_CLOCK } = useStore(matchSetup);
  const { hasLength } = GAMES[game];
  const clock = kind === "live" && GAMES[game].words.clock;
  const best_of = hasLength ? bestOf[kind] : null;
  const move_seconds = (clock && moveSeconds) || null;
  const change = (choice: Partial<MatchSetup>) =>
    matchSetup.update((setup) => ({ ...setup, ...choice }));
  return (
    <section class="panel stack new-match">
      <h2>{start.title}</h2>
      <fieldset class="game-cards">
        <legend class="unseen">{start.game}</legend>
        {GAME_NAMES.map((each) => (
          <label key={each} class="felt">
            <input
              type="radio"
              name="game"
              checked={each === game}
              onChange={() => change({ game: each })}
            />
            <span class="game-art">
              {GAMES[each].dice.map((die, at) => (
                <Die key={at} {...die} />
              ))}
            </span>
            <strong>{GAMES[each].words.name}</strong>
            <span class="muted">{GAMES[each].words.pitch}</span>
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
      {clock && (
        <Choice
          label={clock.choose}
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
