import "./Tables.css";
import { useEffect, useRef } from "preact/hooks";
import words from "../../../text/en/party-round";
import { Avatar } from "../../../ui/Avatar";
import { Icon, icons } from "../../../ui/Icon";
import { useInAddress, withField } from "../../../ui/useInAddress";
import { PlayerName } from "../PlayerName";
import type { Party, PartyPlayer } from "../party";

const FIELD = "table";

/** The other games of a round, the top table first. Each is a link to watch it. */
export function Tables({ party }: { party: Party }) {
  const { tables, players, round } = party;
  return (
    <ol class="round-tables">
      {tables.map(
        ({ match, seats, finished }, at) =>
          !seats.some((seat) => seat === party.you) && (
            <li key={match}>
              <a href={withField(location.hash, FIELD, match)}>
                <span class="eyebrow">{words.games.table(at + 1)}</span>{" "}
                <span class="round-table-state">
                  {finished ? words.games.finished : words.games.watch}
                  <Icon path={icons.next} />
                </span>
                {seats.map((seat) => (
                  <Side key={seat} player={players[seat] as PartyPlayer} round={round} />
                ))}
              </a>
            </li>
          ),
      )}
    </ol>
  );
}

function Side({ player, round }: { player: PartyPlayer; round: number }) {
  const score = player.scores[round - 1];
  return (
    <span class="round-table-side">
      <Avatar {...player} />
      <PlayerName player={player} />{" "}
      {Boolean(score) && <b>{score === 1 ? words.games.won : words.games.drew}</b>}{" "}
    </span>
  );
}

/** The match that the address asks to watch, and the way back. A game of one's own comes first. */
export function useWatchedTable(party: Party, atOwnTable: boolean): [string | null, () => void] {
  const isOthers = (id: string) =>
    party.tables.some(
      ({ match, seats }) => match === id && !seats.some((seat) => seat === party.you),
    );
  const [watched, choose] = useInAddress(FIELD, isOthers);
  const cameFromList = useRef(false);
  if (!watched) cameFromList.current = true;
  // Or the address would outlive the round.
  useEffect(() => () => choose(null), []);

  function stop(): void {
    if (cameFromList.current) history.back();
    else choose(null);
    // A second tap must not go back out of the party.
    cameFromList.current = false;
  }

  return [atOwnTable ? null : watched, stop];
}
