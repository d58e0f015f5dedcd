import "./PastGames.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { TableEntry } from "../../../games/four-throws/history/TableEntry";
import { TurnEntry } from "../../../games/four-throws/history/TurnEntry";
import { pastTurns } from "../../../games/four-throws/history/turns";
import { matchResults } from "../../../games/four-throws/saves/matchResults";
import { tableGames } from "../../../games/four-throws/saves/tableGames";
import { playedTurns } from "../../../games/four-throws/saves/turns";
import { uncountedTurns } from "../../../games/four-throws/saves/uncounted";
import { useJudging } from "../../../games/knucklebones/history/judging";
import { NotJudged } from "../../../games/knucklebones/history/NotJudged";
import { SeriesEntry } from "../../../games/knucklebones/history/SeriesEntry";
import { gamesOf, usePastSeries } from "../../../games/knucklebones/history/series";
import { useStore } from "../../../lib/store";
import common from "../../../text/en/common";
import words from "../../../text/en/history";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import { useArrival } from "../../../ui/useHash";
import { puzzleGoes } from "../../puzzles";
import { entriesOf, filterLink, passes, readFilter } from "./entries";
import { Filters } from "./Filters";
import { PuzzlesEntry } from "./PuzzlesEntry";
import { usePlace } from "./usePlace";

/** The first page need only fill a screen. */
const FIRST_PAGE = 12;
const LATER_PAGE = 40;

/** Every finished game, a page at a time. Only what is listed gets judged. */
export function PastGames() {
  const [series, turns, tables] = [usePastSeries(), useStore(playedTurns), useStore(tableGames)];
  const matches = useStore(matchResults);
  const [seconds, puzzles] = [useStore(uncountedTurns), useStore(puzzleGoes).uncounted];
  const all = useMemo(
    () => entriesOf(series, pastTurns(turns), tables, { turns: pastTurns(seconds), puzzles }),
    [series, turns, tables, seconds, puzzles],
  );

  useArrival();
  const filter = readFilter(location.hash);
  const [{ shown = FIRST_PAGE, open = [] }, setPlace] = usePlace();
  const found = useMemo(() => all.filter((entry) => passes(filter, entry)), [all, location.hash]);
  const listed = useMemo(() => found.slice(0, shown), [found, shown]);
  const judging = useJudging(
    useMemo(
      () => listed.flatMap((each) => ("series" in each ? gamesOf(each.series) : [])),
      [listed],
    ),
  );

  // The keyboard goes on from the first new line, not from the button beneath them all.
  const list = useRef<HTMLOListElement>(null);
  const firstNew = useRef(-1);
  useLayoutEffect(() => {
    list.current?.children[firstNew.current]?.querySelector<HTMLElement>("a, summary")?.focus();
    firstNew.current = -1;
  }, [shown]);
  function showMore(): void {
    firstNew.current = shown;
    setPlace({ shown: shown + LATER_PAGE, open });
  }

  if (all.length === 0) return <NoGames {...words.empty} />;
  return (
    <>
      <Filters filter={filter} onChange={(next) => setPlace({}, filterLink(next))} />
      <p class="muted history-note">
        <b role="status">{words.found(found.length)}</b> {found.length > 0 && words.aboutAccuracy}
      </p>
      {judging.failed && <NotJudged retry={judging.retry} />}
      {found.length === 0 && <NoGames {...words.noneFound} />}
      <ol ref={list} class="history-list">
        {listed.map((entry) => (
          <li key={entry.key} class="panel">
            {"series" in entry ? (
              <SeriesEntry series={entry.series} />
            ) : "turn" in entry ? (
              <TurnEntry
                {...entry.turn}
                match={matches[entry.key.replace(/^match:/, "")]}
                uncounted={entry.uncounted}
              />
            ) : "puzzles" in entry ? (
              <PuzzlesEntry {...entry.puzzles} />
            ) : (
              <TableEntry
                game={entry.table}
                open={open.includes(entry.key)}
                onToggle={(opened) => {
                  const others = open.filter((key) => key !== entry.key);
                  setPlace({ shown, open: opened ? [...others, entry.key] : others });
                }}
              />
            )}
          </li>
        ))}
      </ol>
      <div class="actions">
        {found.length > shown && <Button onClick={showMore}>{words.more}</Button>}
        <Button href="/mistakes">{common.nav.mistakes}</Button>
        <Button href="/stats">{common.nav.stats}</Button>
      </div>
    </>
  );
}

function NoGames(props: { title: string; text: string }) {
  return (
    <State icon={icons.chart} {...props}>
      <Button kind="primary" href="/knucklebones">
        {words.play.knucklebones}
      </Button>
      <Button href="/">{words.play.daily}</Button>
    </State>
  );
}
