import { GAMES } from "../../../games/list";
import words from "../../../text/en/friends";
import matchWords from "../../../text/en/match";
import { Choice } from "../../../ui/Choice";
import { DEFAULT_MOVE_CLOCK, MATCH_KINDS, MATCH_LENGTHS, MOVE_CLOCKS } from "../matchOptions";
import type { MatchSettings } from "../requests";
import type { MatchSetup } from "../saves/settings";
import { GameCards } from "./GameCards";
import "./NewMatch.css";

interface Props {
  setup: MatchSetup;
  /** What the chosen kind means. */
  hint: string;
  onChange: (choice: Partial<MatchSetup>) => void;
}

/** The game, kind, length and clock of a match, for a form of the class `new-match`. */
export function MatchChoices({ setup, hint, onChange }: Props) {
  const { start } = words;
  const { game, kind, bestOf, moveSeconds = DEFAULT_MOVE_CLOCK } = setup;
  const { hasLength } = GAMES[game];
  const clock = clockOf(setup);
  return (
    <>
      <GameCards value={game} onChange={(each) => onChange({ game: each })} />
      <div>
        <Choice
          label={start.kind}
          bare
          options={MATCH_KINDS}
          name={(each) => matchWords.kinds[each]}
          value={kind}
          onChange={(each) => onChange({ kind: each })}
        />
        <p class="muted hint">{hint}</p>
      </div>
      {hasLength && (
        <Choice
          label={start.length}
          bare
          options={MATCH_LENGTHS}
          name={matchWords.length}
          value={bestOf[kind]}
          onChange={(games) => onChange({ bestOf: { ...bestOf, [kind]: games } })}
        />
      )}
      {clock && (
        <Choice
          label={clock.choose}
          options={MOVE_CLOCKS}
          name={start.seconds}
          value={moveSeconds}
          onChange={(seconds) => onChange({ moveSeconds: seconds })}
        />
      )}
    </>
  );
}

/** The choices that apply to the chosen game and kind. */
export function settingsOf(setup: MatchSetup): MatchSettings {
  const { game, kind, bestOf, moveSeconds = DEFAULT_MOVE_CLOCK } = setup;
  const best_of = GAMES[game].hasLength ? bestOf[kind] : null;
  return { game, kind, best_of, move_seconds: (clockOf(setup) && moveSeconds) || null };
}

function clockOf({ game, kind }: MatchSetup) {
  return kind === "live" && GAMES[game].words.clock;
}
