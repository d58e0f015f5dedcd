import boards from "../../../text/en/boards";
import words from "../../../text/en/party";
import { Icon } from "../../../ui/Icon";
import { Leaderboard } from "../../../ui/Leaderboard";
import { partyIcons } from "../icons";
import { formatScore, nameOf, type Party } from "../party";
import { lastClosedRound, standingsOf } from "./order";
import "./Standings.css";

/** Everyone's place and total and, until the end, what the last round brought them. */
export function Standings({ party }: { party: Party }) {
  const closed = lastClosedRound(party);
  const goesOn = party.status !== "finished";
  const rows = standingsOf(party).map(({ player, rank, moved }) => {
    const gained = player.scores[closed - 1] ?? null;
    return {
      rank,
      nickname: player.nickname ?? nameOf(player),
      unnamed: player.nickname === null,
      avatar: player.avatar,
      score: player.total,
      own: player.seat === party.you,
      note: (
        <>
          {goesOn && <Moved places={moved} />}
          {player.left && <small class="muted party-away">{words.away}</small>}
        </>
      ),
      detail: gained === null ? "–" : `${gained ? "+" : ""}${formatScore(gained)}`,
    };
  });
  return (
    <div class="party-standings">
      <Leaderboard
        caption={words.standings.title}
        figure={boards.total}
        format={formatScore}
        detail={goesOn && closed > 1 && words.standings.round}
        rows={rows}
      />
    </div>
  );
}

export function Moved({ places }: { places: number }) {
  if (places === 0) return null;
  const way = places > 0 ? "up" : "down";
  const size = Math.abs(places);
  return (
    <span class="party-moved" data-way={way} role="img" aria-label={words.standings[way](size)}>
      <Icon path={partyIcons[way]} />
      {size}
    </span>
  );
}
