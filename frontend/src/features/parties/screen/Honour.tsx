import "./Honour.css";
import words from "../../../text/en/party-screen";
import type { PartyPlayer } from "../party";
import { Face, Name } from "./Name";

const MOST_NAMED = 2;

interface Props {
  title: string;
  players: PartyPlayer[];
  /** What earned it, which is the same for all who share it. */
  figure(player: PartyPlayer): string;
}

/** A plaque for those who did something best, if anyone did. */
export function Honour({ title, players, figure }: Props) {
  const [first] = players;
  if (!first) return null;
  const named = players.length > MOST_NAMED ? [first] : players;
  return (
    <section class="tv-card tv-honour">
      <h2 class="tv-heading">{title}</h2>
      {named.map((player) => (
        <div key={player.seat}>
          <Face player={player} />
          <Name player={player} />
        </div>
      ))}
      {named !== players && <p>{words.more(players.length - 1)}</p>}
      <p class="muted">{figure(first)}</p>
    </section>
  );
}
