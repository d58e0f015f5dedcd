import "./AwardList.css";
import { formatAccuracy } from "../../../text/accuracy";
import words from "../../../text/en/party-end";
import { formatList } from "../../../text/format";
import { nameOf, type Party, type PartyPlayer } from "../party";
import { accuracyOf, bestPlayers, kindestDice } from "./awards";

const MOST_NAMED = 3;

/** Who played best and who had the kindest dice, beside who won. */
export function AwardList({ party }: { party: Party }) {
  const { best, kindest, accuracy, luck } = words.awards;
  return (
    <dl class="party-awards">
      <Award
        title={best}
        players={bestPlayers(party)}
        figure={(player) => accuracy(formatAccuracy(accuracyOf(party, player) as number))}
      />
      <Award
        title={kindest}
        players={kindestDice(party)}
        figure={(player) => luck[party.game](Math.round(10 * (player.luck as number)) / 10)}
      />
    </dl>
  );
}

interface AwardProps {
  title: string;
  players: PartyPlayer[];
  figure: (player: PartyPlayer) => string;
}

function Award({ title, players, figure }: AwardProps) {
  if (!players[0]) return null;
  const names = players.map(nameOf);
  if (names.length > MOST_NAMED) {
    names.splice(MOST_NAMED - 1, names.length, words.others(names.length - MOST_NAMED + 1));
  }
  return (
    <div>
      <dt class="eyebrow">{title}</dt>
      <dd>
        <b translate={false}>{formatList(names)}</b>{" "}
        <small class="muted">{figure(players[0])}</small>
      </dd>
    </div>
  );
}
