import words from "../../../text/en/history";
import { Choice } from "../../../ui/Choice";
import { type Filter, KINDS } from "./entries";

const GAMES = ["all", "knucklebones", "fourThrows"] as const;

export function Filters({ filter, onChange }: { filter: Filter; onChange: (to: Filter) => void }) {
  return (
    <div class="history-filters">
      <Choice
        bare
        label={words.filter.game}
        options={GAMES}
        name={(game) => (game === "all" ? words.filter.both : words.games[game])}
        value={filter.game}
        onChange={(game) => onChange({ game, kind: "all" })}
      />
      {filter.game !== "all" && (
        <Choice<Filter["kind"]>
          bare
          label={words.filter.kind}
          options={["all", ...KINDS[filter.game]]}
          name={(kind) => (kind === "all" ? words.filter.all : words.kinds[kind])}
          value={filter.kind}
          onChange={(kind) => onChange({ ...filter, kind })}
        />
      )}
    </div>
  );
}
