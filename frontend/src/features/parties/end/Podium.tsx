import "./Podium.css";
import words from "../../../text/en/party-end";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { nameOf, type Party } from "../party";
import { type Step, stepsOf } from "./steps";

export const CROWN = "M4 18 2.5 7l5.5 4.5L12 4l4 7.5L21.5 7 20 18z";
const MOST_NAMED = 3;

/** The first three places, for the felt. It is at most 26 em wide, and about 13 em high. */
export function Podium({ party }: { party: Party }) {
  return (
    <ol class="podium" aria-label={words.podium}>
      {stepsOf(party).map((step) => (
        <Place key={step.side} {...step} />
      ))}
    </ol>
  );
}

function Place({ rank, side, players }: Step) {
  const named = players.length > MOST_NAMED ? players.slice(0, MOST_NAMED - 1) : players;
  const { total } = players[0];
  return (
    <li data-rank={rank} data-side={side}>
      <span class="podium-faces">
        {players.slice(0, MOST_NAMED).map((player) => (
          <Avatar key={player.seat} {...player} />
        ))}
        {rank === 1 && <Icon path={CROWN} />}
      </span>
      <span class="podium-names">
        {named.map((player) => (
          <bdi key={player.seat} translate={false}>
            {nameOf(player)}{" "}
          </bdi>
        ))}
        {named !== players && <small>{words.more(players.length - named.length)}</small>}
      </span>{" "}
      <span class="podium-step">
        <b aria-hidden="true">{rank}</b>
        <span class="unseen">{words.place(rank)}, </span>
        <small>{words.points(total)}</small>
      </span>
    </li>
  );
}
