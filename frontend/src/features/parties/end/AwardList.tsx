import "./AwardList.css";
import type { Party } from "../party";
import { listNames } from "../wording";
import { awardsOf } from "./awards";

export function AwardList({ party }: { party: Party }) {
  return (
    <dl class="party-awards">
      {awardsOf(party).map(
        ({ title, players, figure }) =>
          players[0] && (
            <div key={title}>
              <dt class="eyebrow">{title}</dt>
              <dd>
                <b translate={false}>{listNames(players)}</b>{" "}
                <small class="muted">{figure(players[0])}</small>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
