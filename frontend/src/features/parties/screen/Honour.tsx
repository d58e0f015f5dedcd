import "./Honour.css";
import words from "../../../text/en/party-end";
import { Avatar } from "../../../ui/Avatar";
import type { Award } from "../end/awards";
import { Name } from "./Name";

const MOST_NAMED = 2;

/** A plaque for those who did something best, if anyone did. */
export function Honour({ title, players, figure }: Award) {
  const [first] = players;
  if (!first) return null;
  const named = players.length > MOST_NAMED ? [first] : players;
  return (
    <section class="tv-card tv-honour">
      <h2 class="tv-heading">{title}</h2>
      {named.map((player) => (
        <div key={player.seat}>
          <Avatar {...player} />
          <Name player={player} />
        </div>
      ))}
      {named !== players && <p>{words.more(players.length - 1)}</p>}
      <p class="muted">{figure(first)}</p>
    </section>
  );
}
