import "./PlayedToday.css";
import type { Day } from "../../../lib/days";
import words from "../../../text/en/club";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Icon, icons } from "../../../ui/Icon";
import { PUZZLES_PATH } from "../../puzzles";
import { type Club, GAMES, type Game } from "../club";
import { type Table, useWeek } from "../useWeek";
import { hasPlayed, placeInWeek } from "../week";
import { listNames, withStandIns } from "../wording";

const PATHS = { dice: "/compete", puzzles: PUZZLES_PATH };
const MOST_COUNTERS = 8;

interface Props {
  club: Club;
  viewer: string;
  today: Day;
  /** Whether playing is the page's first thing to do. */
  leading: boolean;
}

/** Who has played each of today's two games, and the way to those that the viewer has not. */
export function PlayedToday({ club, viewer, today, leading }: Props) {
  const { data, problem } = useWeek({ club: club.id, viewer, today });
  if (problem) return null; // The tables say what went wrong.
  const next = GAMES.find((game) => data?.[game].veiled);
  return (
    <section class="played-today wood">
      <div class="felt">
        <h2 class="eyebrow">{words.today.title}</h2>
        {GAMES.map((game) => (
          <div key={game} class="played-today-game">
            <h3>{words.games[game]}</h3>
            {data && (
              <Players
                game={game}
                table={{ ...data[game], rows: withStandIns(data[game].rows, club) }}
                viewer={viewer}
                place={placeInWeek(today)}
                primary={leading && game === next}
              />
            )}
          </div>
        ))}
      </div>
    </section>
  );
}

interface PlayersProps {
  game: Game;
  table: Table;
  viewer: string;
  place: number;
  primary: boolean;
}

function Players({ game, table: { rows, veiled }, viewer, place, primary }: PlayersProps) {
  const played = rows.filter((row) => row.hidden === place || hasPlayed(row, place));
  const own = rows.find(({ id }) => id === viewer)?.days[place];
  const counters = Math.min(rows.length, MOST_COUNTERS);
  // In a large club each counter stands for several members, and the last waits for them all.
  const share = Math.floor((played.length * counters) / rows.length);
  const filled = Math.max(share, Math.min(played.length, 1));
  return (
    <>
      <p class="played-today-counters" aria-hidden="true">
        {Array.from({ length: counters }, (_, at) => {
          const player = at < filled && played[at];
          return player ? <Avatar key={at} {...player} /> : <i key={at} />;
        })}
      </p>
      <p class="muted">
        <strong>{words.today.count(played.length, rows.length)}</strong>
        {" · "}
        {played.length ? listNames(played) : words.today.nobody}
      </p>
      {veiled ? (
        <Button
          kind={primary ? "primary" : "plain"}
          href={PATHS[game]}
          label={words.today.play[game]}
        >
          {words.today.go}
        </Button>
      ) : (
        <p class="played-today-own">
          <Icon path={icons.check} />
          <span class="unseen">{words.today.own}</span>{" "}
          {typeof own === "number" ? words.results[game](own) : words.today.uncounted}
        </p>
      )}
    </>
  );
}
