// Nothing more is fetched for a player who is in no club.
import "./ClubLinks.css";
import words from "../../../text/en/club-links";
import { LinkRow } from "../../../ui/LinkRow";
import { lazy } from "../../../ui/lazy";
import { clubIcons } from "../icons";
import { useWaitingInvitation } from "../invited";
import { useHasClubs } from "../membership";
import { CLUBS_PATH } from "../paths";
import { InvitedRow } from "./InvitedRow";

const ClubRows = lazy(async () => (await import("./ClubRows")).ClubRows);

/** The way to the player's clubs, or to their first. */
export function ClubLinks() {
  const hasClubs = useHasClubs();
  const invited = useWaitingInvitation();
  return (
    <nav class="club-links panel" aria-label={words.clubs}>
      {hasClubs && <h2 class="eyebrow">{words.mine}</h2>}
      <ul class="link-rows">
        {invited && <InvitedRow {...invited} />}
        {hasClubs && <ClubRows />}
        <LinkRow
          href={CLUBS_PATH}
          icon={hasClubs ? clubIcons.add : clubIcons.club}
          {...(hasClubs ? words.another : words.first)}
        />
      </ul>
    </nav>
  );
}
