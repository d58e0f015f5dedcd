import matchWords from "../../../text/en/match";
import words from "../../../text/en/party";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { PlayerName } from "../PlayerName";
import { nameOf, type Party, type PartyPlayer, present } from "../party";

interface Props {
  party: Party;
  onRemove: (player: PartyPlayer) => void;
}

/** Every seat, the latest first. One who has left is listed too, since their name still shows. */
export function Players({ party, onRemove }: Props) {
  const listed = party.players.filter(({ removed }) => !removed).toReversed();
  if (listed.length === 0) return null;
  return (
    <section>
      <h3>{words.lobby.count(present(party).length)}</h3>
      <ul class="party-seats">
        {listed.map((player) => (
          <li key={player.seat}>
            <Avatar {...player} />
            <span>
              <PlayerName player={player} /> <small class="muted">{remarkOn(party, player)}</small>
            </span>
            {party.host && player.seat !== party.you && (
              <Button
                kind="quiet"
                label={words.remove.name(nameOf(player))}
                onClick={() => onRemove(player)}
              >
                {words.remove.action}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function remarkOn(party: Party, { seat, left }: PartyPlayer): string | undefined {
  if (left) return words.away;
  if (seat === party.you) return matchWords.you;
  return seat === party.host_seat ? words.host : undefined;
}
