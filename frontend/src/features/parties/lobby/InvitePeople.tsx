import { GAMES } from "../../../games/list";
import matchWords from "../../../text/en/match";
import words from "../../../text/en/party";
import { QrCode } from "../../../ui/QrCode";
import { ShareLink } from "../../../ui/Share";
import { type Party, partyLink } from "../party";
import "./InvitePeople.css";

/** Every way of passing the link on. */
export function InvitePeople({ party }: { party: Party }) {
  const { invite } = words;
  const { qr, copy, shareText } = matchWords.lobby;
  const link = partyLink(party);
  return (
    <>
      <div class="party-code">
        <QrCode text={link} label={qr} />
        <p class="muted">{party.locked ? invite.locked : invite.scan}</p>
      </div>
      <ShareLink
        kind="plain"
        link={link}
        pitch={shareText(GAMES[party.game].words.name)}
        words={{ link: invite.link, copy }}
      />
    </>
  );
}
