import { useEffect, useRef, useState } from "preact/hooks";
import words from "../../../text/en/party";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { icons } from "../../../ui/Icon";
import { useBusy } from "../../../ui/useBusy";
import type { PartyProps } from "../feed";
import { partyIcons } from "../icons";
import { InvitePeople } from "../lobby/InvitePeople";
import { RenameForm } from "../lobby/RenameForm";
import { isOver, isSeated, type Party, type PartyPlayer } from "../party";
import { Finish, Leave, Remove, useRefusal } from "./confirmations";
import { Players } from "./Players";
import { Television } from "./Television";
import "./HostTools.css";

type Tool = "invite" | "television" | "rename" | "leave" | "finish";

const TOOL_ICONS = { ...partyIcons, finish: icons.compete };

/** One button for all that is not play. Everyone has it, and the host finds more behind it. */
export function HostTools({ party, feed }: PartyProps) {
  const [open, setOpen] = useState<"menu" | Tool>();
  const [removing, setRemoving] = useState<PartyPlayer>();
  const close = () => setOpen(undefined);
  const title = words.tools[party.host ? "host" : "player"];
  const shared = { party, feed, onClose: close };

  // A dialog gives the focus back to what opened it, which is gone if that was another dialog.
  const opener = useRef<HTMLElement | null>(null);
  useEffect(() => {
    if (!open) opener.current?.focus();
  }, [open]);

  function openMenu(): void {
    opener.current = document.activeElement as HTMLElement | null;
    setOpen("menu");
  }

  return (
    <>
      <Button icon={icons.friends} label={title} onClick={openMenu} />
      {open === "menu" && !removing && (
        <Dialog title={title} onClose={close}>
          <div class="party-tool-list">
            {toolsFor(party).map((tool) => (
              <Button key={tool} icon={TOOL_ICONS[tool]} onClick={() => setOpen(tool)}>
                {words[tool].title}
              </Button>
            ))}
          </div>
          {party.host && !isOver(party) && <Lock party={party} feed={feed} />}
          <Players party={party} onRemove={setRemoving} />
        </Dialog>
      )}
      {removing && <Remove {...shared} player={removing} onClose={() => setRemoving(undefined)} />}
      {open === "leave" && <Leave {...shared} />}
      {open === "finish" && <Finish {...shared} />}
      {(open === "invite" || open === "television" || open === "rename") && (
        <Dialog title={words[open].title} onClose={close}>
          {open === "invite" && <InvitePeople party={party} />}
          {open === "television" && <Television party={party} />}
          {open === "rename" && (
            <RenameForm action={words.rename.save} feed={feed} onDone={close} />
          )}
        </Dialog>
      )}
    </>
  );
}

function toolsFor(party: Party): Tool[] {
  const playing = isSeated(party) && !isOver(party);
  const offered: Record<Tool, boolean> = {
    invite: party.round < party.rounds && !isOver(party),
    television: true,
    rename: playing,
    leave: playing,
    finish: party.host && party.status === "between",
  };
  return (Object.keys(offered) as Tool[]).filter((tool) => offered[tool]);
}

function Lock({ party, feed }: PartyProps) {
  const [, run] = useBusy();
  const [refusal, attempt] = useRefusal();
  return (
    <div>
      <Switch
        {...words.tools.lock}
        on={party.locked}
        onChange={(locked) => run(async () => void (await attempt(feed.lock(locked))))}
      />
      {refusal}
    </div>
  );
}
