import "./Arrivals.css";
import partyWords from "../../../text/en/party";
import words from "../../../text/en/party-screen";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { DiceRow } from "../../../ui/Die";
import { Rules } from "../lobby/Rules";
import { type Party, present } from "../party";
import { FittedList } from "./FittedList";
import { admitsNewcomers, JoinCode } from "./JoinCode";
import { Name } from "./Name";

const MOST_PORTRAITS = 15;
const PORTRAIT = { width: 7.4, height: 5.4 };
const LABEL = { width: 10.4, height: 2.2 };

/** Before the first round: the way in, everyone who has taken it, and how to play. */
export function Arrivals({ party }: { party: Party }) {
  const players = present(party);
  const open = admitsNewcomers(party);
  const roomy = players.length <= MOST_PORTRAITS;
  return (
    <>
      {open && <JoinCode party={party} />}
      <section class="tv-felt felt tv-arrivals">
        <h2 class="tv-heading">
          {players.length ? partyWords.players(players.length) : words.nobodyYet}
          {!open &&
            ` · ${party.locked ? partyWords.closed.locked.title : partyWords.closed.full.title}`}
        </h2>
        {players.length === 0 ? (
          <DiceRow faces={[3, 5, 5, 1]} />
        ) : (
          <FittedList
            label={partyWords.lobby.crowd}
            class={classes("tv-faces", roomy && "portraits")}
            tile={roomy ? PORTRAIT : LABEL}
            largest={roomy ? 1.9 : 1.3}
          >
            {players.map((player) => (
              <li key={player.seat}>
                <Avatar {...player} />
                <Name player={player} />
              </li>
            ))}
          </FittedList>
        )}
        <Rules game={party.game} />
      </section>
    </>
  );
}
