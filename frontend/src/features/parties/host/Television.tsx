import { useState } from "preact/hooks";
import matchWords from "../../../text/en/match";
import words from "../../../text/en/party";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ShareLink } from "../../../ui/Share";
import { partyIcons } from "../icons";
import { isOver, isSeated, type Party, partyLink, SCREEN_HASH } from "../party";

/** The television has no table to play at, so it must neither replace a player's page nor hide it. */
const OWN_WINDOW = "popup,noopener,width=1280,height=720";

/** The two ways to the television's screen: on this device, or by its link on another. */
export function Television({ party }: { party: Party }) {
  const { television } = words;
  const link = partyLink(party) + SCREEN_HASH;
  const plays = isSeated(party) && !isOver(party);
  return (
    <>
      <p>{television.about}</p>
      <ShareLink
        kind="plain"
        link={link}
        words={{ link: television.link, copy: matchWords.lobby.copy }}
      />
      {plays ? (
        <>
          <p>{television.playing}</p>
          <Button
            kind="primary"
            icon={partyIcons.television}
            onClick={() => window.open(link, "_blank", OWN_WINDOW)}
          >
            {television.apart}
          </Button>
        </>
      ) : (
        <Button kind="primary" icon={partyIcons.television} href={SCREEN_HASH}>
          {television.here}
        </Button>
      )}
    </>
  );
}

export function TelevisionButton({ party }: { party: Party }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={partyIcons.television} onClick={() => setOpen(true)}>
        {words.television.title}
      </Button>
      {open && (
        <Dialog title={words.television.title} onClose={() => setOpen(false)}>
          <Television party={party} />
        </Dialog>
      )}
    </>
  );
}
