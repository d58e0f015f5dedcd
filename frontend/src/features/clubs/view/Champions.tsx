import { useState } from "preact/hooks";
import type { Day } from "../../../lib/days";
import { api } from "../../../net/api";
import { usePages } from "../../../net/boards";
import { ProblemState } from "../../../net/ProblemState";
import { useGet } from "../../../net/useGet";
import words from "../../../text/en/club";
import { Section } from "../../../ui/Article";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Loading } from "../../../ui/State";
import { type Club, clubIcons, GAMES, type Game, type PastWeek } from "../club";
import { mondayOf } from "../week";
import { formatWeek, listNames, withStandIns } from "../wording";
import "./Champions.css";

const ROUTE = "GET /clubs/{id}/weeks";
const FIRST_WEEKS = 3;
const MOST_FACES = 3;

interface Props {
  club: Club;
  today: Day;
  onOpen: (monday: Day, game: Game) => void;
}

/** The winners of each closed week, newest first. */
export function Champions(props: Props) {
  const { club, today } = props;
  const path = { id: club.id };
  const hasPast = club.first_week < mondayOf(today);
  const first = useGet(ROUTE, { path }, hasPast);
  const { pages, problem, retry, more, loadingMore } = usePages(first, ({ cursor }) =>
    api(ROUTE, { path, query: { cursor } }),
  );
  const [all, setAll] = useState(false);
  const weeks = pages.flatMap((page) => page.weeks);
  const folded = !all && weeks.length > FIRST_WEEKS;
  const showMore = folded ? () => setAll(true) : more;

  function content() {
    if (problem) {
      const title = words.champions.failed;
      return <ProblemState heading="h3" title={title} problem={problem} onRetry={retry} />;
    }
    if (hasPast && !first.data) return <Loading />;
    if (weeks.length === 0) return <p class="muted">{words.champions.none}</p>;
    return (
      <ol class="champions">
        {weeks.slice(0, folded ? FIRST_WEEKS : undefined).map((week) => (
          <WeekWon key={week.monday} week={week} {...props} />
        ))}
      </ol>
    );
  }

  return (
    <Section title={words.champions.title}>
      {content()}
      {showMore && (
        <Button disabled={loadingMore} onClick={showMore}>
          {words.champions.more}
        </Button>
      )}
    </Section>
  );
}

function WeekWon({ club, week, today, onOpen }: Props & { week: PastWeek }) {
  const dates = formatWeek(week.monday, today);
  const won = GAMES.filter((game) => week[game].length > 0);
  return (
    <li>
      <h3 class="eyebrow">{dates}</h3>
      {won.length === 0 && <p class="muted">{words.champions.nobody}</p>}
      {won.map((game) => (
        <button key={game} type="button" onClick={() => onOpen(week.monday, game)}>
          <span class="champions-faces">
            {withStandIns(week[game].slice(0, MOST_FACES), club).map((winner, at) => (
              <Avatar key={at} {...winner} />
            ))}
            <Icon path={clubIcons.crown} />
          </span>
          <strong>{listNames(withStandIns(week[game], club))}</strong>{" "}
          <small>
            {words.games[game]} · {words.results[game](week[game][0]?.score ?? 0)}
          </small>{" "}
          <span class="unseen">{words.champions.open(dates)}</span>
        </button>
      ))}
    </li>
  );
}
