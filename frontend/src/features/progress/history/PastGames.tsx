import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { GAME_NAMES, GAMES } from "../../../games/list";
import { useStore } from "../../../lib/store";
import common from "../../../text/en/common";
import words from "../../../text/en/history";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import { useArrival } from "../../../ui/useHash";
import { puzzleGoes } from "../../puzzles";
import {
  type Filter,
  filtered,
  filterLink,
  HISTORIES,
  kindsOf,
  PUZZLES_GAME,
  readFilter,
} from "./entries";
import { puzzleEntries } from "./puzzleEntries";
import { useListPosition } from "./useListPosition";
import "./PastGames.css";

/** The first page need only fill a screen. */
const FIRST_PAGE = 12;
const LATER_PAGE = 40;

/** Every finished game, a page at a time. */
export function PastGames() {
  const lists = GAME_NAMES.map((game) => HISTORIES[game].useEntries());
  const goes = useStore(puzzleGoes);
  const all = useMemo(
    () =>
      lists.map((list, at) =>
        GAME_NAMES[at] === PUZZLES_GAME ? [...list, ...puzzleEntries(goes)] : list,
      ),
    [...lists, goes],
  );

  useArrival();
  const filter = readFilter(location.hash);
  const [{ shown = FIRST_PAGE, open = [] }, setPlace] = useListPosition();
  const found = useMemo(() => filtered(all, filter), [all, location.hash]);
  const listed = useMemo(() => found.slice(0, shown), [found, shown]);
  const notices = GAME_NAMES.map((game) => HISTORIES[game].useListed?.(listed));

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

  if (all.every((list) => list.length === 0)) return <NoGames {...words.empty} />;
  return (
    <>
      <Filters filter={filter} onChange={(next) => setPlace({}, filterLink(next))} />
      <p class="muted history-note">
        <b role="status">{words.found(found.length)}</b> {found.length > 0 && words.aboutAccuracy}
      </p>
      {notices}
      {found.length === 0 && <NoGames {...words.noneFound} />}
      <ol ref={list} class="history-list">
        {listed.map((entry) => (
          <li key={entry.key} class="panel">
            {entry.row({
              open: open.includes(entry.key),
              onToggle(opened) {
                const others = open.filter((key) => key !== entry.key);
                setPlace({ shown, open: opened ? [...others, entry.key] : others });
              },
            })}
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

function Filters({ filter, onChange }: { filter: Filter; onChange: (to: Filter) => void }) {
  return (
    <div class="history-filters">
      <Choice
        bare
        label={words.filter.game}
        options={["all", ...GAME_NAMES] as const}
        name={(game) =>
          game === "all"
            ? words.filter[GAME_NAMES.length > 2 ? "all" : "both"]
            : GAMES[game].words.name
        }
        value={filter.game}
        onChange={(game) => onChange({ game, kind: "all" })}
      />
      {filter.game !== "all" && (
        <Choice<Filter["kind"]>
          bare
          label={words.filter.kind}
          options={["all", ...kindsOf(filter.game)]}
          name={(kind) => (kind === "all" ? words.filter.all : words.kinds[kind])}
          value={filter.kind}
          onChange={(kind) => onChange({ ...filter, kind })}
        />
      )}
    </div>
  );
}
