import words from "../../../text/en/club";
import { lazy } from "../../../ui/lazy";
import { ShareButton } from "../../../ui/Share";
import { type Club, clubIcons, invitationPath, MOST_MEMBERS } from "../club";
import { inSentence } from "../wording";
import "./Invite.css";

const QrCode = lazy(async () => (await import("../../../ui/QrCode")).QrCode);

/** A club's invitation, to send or to scan. */
export function Invite({ club }: { club: Club }) {
  const { invite } = words;
  const link = location.origin + invitationPath(club.invitation);
  const hasSheet = "share" in navigator;
  const full = club.members.length >= MOST_MEMBERS;
  return (
    <>
      <p class={full ? "error" : "muted"}>{full ? invite.full(MOST_MEMBERS) : invite.text}</p>
      <input
        class="input"
        aria-label={invite.link}
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        {hasSheet && (
          <ShareButton kind="primary" text={`${invite.pitch(inSentence(club.name))} ${link}`} />
        )}
        <ShareButton kind={hasSheet ? "plain" : "primary"} icon={clubIcons.copy} text={link} copy>
          {invite.copy}
        </ShareButton>
      </div>
      <div class="invite-scan">
        <div>
          <QrCode text={link} label={invite.qr} />
        </div>
        <p class="muted">{invite.scan}</p>
      </div>
    </>
  );
}
