import words from "../../../text/en/club-links";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { LinkRow } from "../../../ui/LinkRow";
import { clubIcons } from "../icons";
import { forgetInvitation } from "../invited";
import { invitationPath } from "../paths";

/** An item of a `link-rows` list: the way back to an invitation that was left half way. */
export function InvitedRow({ invitation, name }: { invitation: string; name: string }) {
  return (
    <LinkRow
      href={invitationPath(invitation)}
      icon={clubIcons.invite}
      title={name}
      about={words.invited}
      action={
        <Button
          kind="quiet"
          icon={icons.close}
          label={words.dismiss}
          onClick={() => forgetInvitation(invitation)}
        />
      }
    />
  );
}
