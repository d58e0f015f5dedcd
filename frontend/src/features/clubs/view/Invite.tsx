import words from "../../../text/en/club";
import { lazy } from "../../../ui/lazy";
import { ShareLink } from "../../../ui/Share";
import { type Club, invitationPath } from "../club";
import { MOST_MEMBERS } from "../limits";
import { inSentence } from "../wording";
import "./Invite.css";

const QrCode = lazy(async () => (await import("../../../ui/QrCode")).QrCode);

/** A club's invitation, to send or to scan. */
export function Invite({ club }: { club: Club }) {
  const { invite } = words;
  const link = location.origin + invitationPath(club.invitation);

  const full = club.members.length >= MOST_MEMBERS;
  return (
    <>
      <p class={full ? "error" : "muted"}>{full ? invite.full(MOST_MEMBERS) : invite.text}</p>
      <ShareLink link={link} pitch={invite.pitch(inSentence(club.name))} words={invite} />
      <div class="invite-scan">
        <div>
          <QrCode text={link} label={invite.qr} />
        </div>
        <p class="muted">{invite.scan}</p>
      </div>
    </>
  );
}
