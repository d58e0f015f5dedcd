import "./Ranking.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import partyWords from "../../../text/en/party";
import endWords from "../../../text/en/party-end";
import words from "../../../text/en/party-screen";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { animate } from "../../../ui/motion";
import { formatScore, type Party } from "../party";
import { type Standing, standingsOf } from "../standings/order";
import { FittedList } from "./FittedList";
import { Name } from "./Name";

/** Everyone who is present fits, with two to spare for leaders who have left. */
const MOST_ROWS = 42;
const BRIEF = { width: 12.6, height: 1.9 };
const FULL = { width: 17, height: 2 };

interface Props {
  party: Party;
  most?: number;
  /** Only places and totals, without what the last round changed. */
  brief?: boolean;
}

/** The standings, in as many columns as they need. Rows slide to their new places. */
export function Ranking({ party, most, brief }: Props) {
  const all = standingsOf(party);
  const rows = withoutLowestLeavers(all).slice(0, most);
  const list = useSliding(rows, !brief);
  return (
    <>
      <FittedList
        label={partyWords.standings.title}
        class={classes("tv-ranking", most && "top")}
        tile={brief ? BRIEF : FULL}
        largest={most ? 1.05 : 2.3}
        list={list}
      >
        {rows.map(({ player, rank, moved }) => {
          const gained = player.scores[party.round - 1] ?? null;
          return (
            <li
              key={player.seat}
              class={classes(rank === 1 && player.total > 0 && "leading", player.left && "left")}
            >
              <b class="tv-place count">{rank}</b>
              <Avatar {...player} />
              <Name player={player} />
              {player.left && <span class="unseen">{partyWords.away}</span>}
              {!brief && moved > 0 && (
                <span class="tv-climb" role="img" aria-label={partyWords.standings.up(moved)}>
                  {moved}
                </span>
              )}
              {!brief && party.round > 1 && (
                <span class="tv-gain count">{gained ? `+${formatScore(gained)}` : ""}</span>
              )}
              <b class="tv-total count">{formatScore(player.total)}</b>
            </li>
          );
        })}
      </FittedList>
      {rows.length < all.length && (
        <p class="tv-more muted">
          {(most ? endWords.more : words.moreLeft)(all.length - rows.length)}
        </p>
      )}
    </>
  );
}

function withoutLowestLeavers(rows: Standing[]): Standing[] {
  const leavers = rows.filter(({ player }) => player.left);
  const dropped = leavers.slice(MOST_ROWS - (rows.length - leavers.length));
  return rows.filter((row) => !dropped.includes(row));
}

/** Moves each row in from the place that it had. With `replay`, first from before the last round. */
function useSliding(rows: Standing[], replay: boolean) {
  const list = useRef<HTMLUListElement>(null);
  const before = useRef<number[]>(undefined);
  const seats = rows.map(({ player }) => player.seat);
  useLayoutEffect(() => {
    const earlier = ({ rank, moved }: Standing) => rank + moved;
    const replayed = rows
      .toSorted((a, b) => earlier(a) - earlier(b))
      .map(({ player }) => player.seat);
    const order = before.current ?? (replay ? replayed : seats);
    const timing = before.current ? { duration: 500 } : { duration: 1300, delay: 900 };
    before.current = seats;
    const items = [...(list.current?.children ?? [])] as HTMLElement[];
    const slots = items.map((item) => ({ x: item.offsetLeft, y: item.offsetTop }));
    for (const [at, seat] of seats.entries()) {
      const [start, end] = [slots[order.indexOf(seat)], slots[at]];
      if (!start || !end || start === end) continue;
      const translate = [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"];
      animate(items[at], { translate }, { ...timing, easing: "ease-in-out" });
    }
  }, [seats.join()]);
  return list;
}
