import { readInvitationPath } from "../features/clubs/club";
import { InvitationPage } from "../features/clubs/view/InvitationPage";
import { InvitationRefused } from "../features/clubs/view/Refused";
import { prerendering } from "../lib/prerendering";
import type { Meta } from "../shell/Frame";
import words from "../text/en/club-invitation";
import { Loading } from "../ui/State";

export const meta = (): Meta => ({ ...words, card: "invitation", unlisted: true });

/** Served for every `/c/{invitation}`. */
export default function ClubInvitation() {
  if (prerendering) return <Loading />;
  const invitation = readInvitationPath(location.pathname);
  return invitation ? (
    <InvitationPage invitation={invitation} />
  ) : (
    <InvitationRefused refusal="wrong" />
  );
}
