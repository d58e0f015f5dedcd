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
  const others = players.length - MOST_NAMED;
  return (
    <section class="tv-card tv-honour">
      <h2 class="tv-heading">{title}</h2>
      {players.slice(0, MOST_NAMED).map((player) => (
        <div key={player.seat}>
          <Face player={player} />
          <Name player={player} />
        </div>
      ))}
      <p class="muted">
        {others > 0 && `${words.more(others)} · `}
        {figure(first)}
      </p>
    </section>
  );
}
