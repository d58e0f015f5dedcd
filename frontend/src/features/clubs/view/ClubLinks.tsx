// Nothing more is fetched for a player who is in no club.

import type { Day } from "../../../lib/days";
import words from "../../../text/en/clubs";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { LinkRow } from "../../../ui/LinkRow";
import { lazy } from "../../../ui/lazy";
import { CLUBS_PATH, clubIcons, type Game, invitationPath } from "../club";
import { forgetInvitation, useHasClubs, useWaitingInvitation } from "../membership";
import "./ClubLinks.css";

const ClubRows = lazy(async () => (await import("./ClubRows")).ClubRows);

/** The way to the player's clubs, or to their first. */
export function ClubLinks() {
  const hasClubs = useHasClubs();
  const invited = useWaitingInvitation();
  return (
    <nav class="club-links panel" aria-label={words.links.clubs}>
      {hasClubs && <h2 class="eyebrow">{words.links.mine}</h2>}
      <ul class="link-rows">
        {invited && <InvitedRow {...invited} />}
        {hasClubs && <ClubRows />}
        <LinkRow
          href={CLUBS_PATH}
          icon={hasClubs ? clubIcons.add : clubIcons.club}
          {...(hasClubs ? words.links.another : words.links.first)}
        />
      </ul>
    </nav>
  );
}

/** An item of a `link-rows` list: the way back to an invitation that was left half way. */
export function InvitedRow({ invitation, name }: { invitation: string; name: string }) {
  return (
    <LinkRow
      href={invitationPath(invitation)}
      icon={clubIcons.invite}
      title={name}
      about={words.links.invited}
      action={
        <Button
          kind="quiet"
          icon={icons.close}
          label={words.links.dismiss}
          onClick={() => forgetInvitation(invitation)}
        />
      }
    />
  );
}

const Standings = lazy(async () => (await import("./Standings")).Standings);

/** Shown once the server has a day's result. A player who is in no club fetches nothing. */
export function AfterPlay(props: { game: Game; day: Day }) {
  const hasClubs = useHasClubs();
  const invited = useWaitingInvitation();
  return hasClubs || invited ? <Standings {...props} /> : null;
}
