import { useEffect, useRef } from "preact/hooks";
import matchWords from "../../../text/en/match";
import words from "../../../text/en/party";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { announce } from "../../../ui/notices";
import { PlayerName } from "../PlayerName";
import { type Party, type PartyPlayer, present } from "../party";
import { listNames } from "../wording";
import "./Crowd.css";

/** Beyond this many, each is a small face with the name beside it. */
const FEW = 12;
const MOST_FACES = 5;
/** A screen reader hears of arrivals together, at most this often. */
const TOLD_EVERY_MS = 6000;

/** Who is in, in the order of their coming. */
export function Crowd({ party }: { party: Party }) {
  const players = present(party);
  useArrivalsTold(players);
  return (
    <section class="panel stack">
      <h2>
        {party.host || players.length === 0 ? words.lobby.crowd : words.lobby.count(players.length)}
      </h2>
      {players.length === 0 ? (
        <p class="muted">{words.lobby.nobody}</p>
      ) : (
        <ul class={classes("party-crowd", players.length > FEW ? "dense" : "roomy")}>
          {players.map((player) => (
            <li key={player.seat} class={classes(player.seat === party.you && "mine")}>
              <Avatar {...player} />
              <PlayerName player={player} />
              {player.seat === party.you ? (
                <small>{matchWords.you}</small>
              ) : (
                player.seat === party.host_seat && <small>{words.host}</small>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** The latest faces in a row, and how many are in. */
export function Faces({ players }: { players: readonly PartyPlayer[] }) {
  if (players.length === 0) return null;
  return (
    <p class="party-faces">
      <span>
        {players.slice(-MOST_FACES).map((player) => (
          <Avatar key={player.seat} {...player} />
        ))}
      </span>
      {words.lobby.count(players.length)}
    </p>
  );
}

function useArrivalsTold(players: readonly PartyPlayer[]): void {
  const latest = useRef(players);
  latest.current = players;
  useEffect(() => {
    let told = latest.current;
    const timer = setInterval(() => {
      const come = latest.current.filter(({ seat }) => !told.some((each) => each.seat === seat));
      told = latest.current;
      if (come.length > 0) announce(words.lobby.arrived(listNames(come), told.length));
    }, TOLD_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}
