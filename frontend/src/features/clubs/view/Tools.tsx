import "./ClubRoom.css";
import { useState } from "preact/hooks";
import type { Problem } from "../../../net/problems";
import words from "../../../text/en/club";
import { Section } from "../../../ui/Article";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { notify } from "../../../ui/notices";
import { deleteClub, leaveClub, renameClub, replaceInvitation } from "../actions";
import type { Club } from "../club";
import { inSentence } from "../wording";
import { ConfirmChange } from "./ConfirmChange";
import { NameForm } from "./NameForm";

export type Parting = "left" | "deleted";

interface Props {
  club: Club;
  viewer: string;
  onChange: (club: Club) => void;
  onNewInvitation: () => void;
  onParting: (parting: Parting) => void;
}

/** What the owner may do to the club, and every member's way out. */
export function Tools({ club, viewer, onChange, onNewInvitation, onParting }: Props) {
  const { tools } = words;
  const [open, setOpen] = useState<"rename" | "replace" | "leave" | "delete" | null>(null);
  const close = () => setOpen(null);
  const owner = viewer === club.owner;
  const name = inSentence(club.name);

  async function rename(name: string): Promise<Problem | undefined> {
    const { data, problem } = await renameClub(club.id, name);
    if (problem) return problem;
    close();
    onChange(data);
    notify(tools.renamed);
  }

  function replaced(changed: Club): void {
    onChange(changed);
    // After this dialog has given the focus back, so that the next one can do the same.
    requestAnimationFrame(onNewInvitation);
  }

  const parting = (tool: "leave" | "delete") => (
    <Button kind="quiet" class="club-parting" onClick={() => setOpen(tool)}>
      {tools[tool].open}
    </Button>
  );

  return (
    <>
      {owner ? (
        <Section title={tools.title}>
          <div class="actions">
            <Button onClick={() => setOpen("rename")}>{tools.rename}</Button>
            <Button onClick={() => setOpen("replace")}>{tools.replace.open}</Button>
          </div>
          <div class="actions">
            {/* For the last member, leaving is deleting, and is called that. */}
            {club.members.length > 1 && parting("leave")}
            {parting("delete")}
          </div>
        </Section>
      ) : (
        parting("leave")
      )}
      {open === "rename" && (
        <Dialog title={tools.rename} onClose={close}>
          <NameForm initial={club.name} action={tools.save} focused onSubmit={rename} />
        </Dialog>
      )}
      {open === "replace" && (
        <ConfirmChange
          title={tools.replace.title}
          text={tools.replace.text}
          action={tools.replace.action}
          request={() => replaceInvitation(club.id)}
          onDone={replaced}
          onClose={close}
        />
      )}
      {open === "leave" && (
        <ConfirmChange
          title={tools.leave.title(name)}
          text={owner ? tools.leave.asOwner : tools.leave.text}
          action={tools.leave.action}
          request={() => leaveClub(club.id, viewer)}
          onDone={() => onParting("left")}
          onClose={close}
        />
      )}
      {open === "delete" && (
        <ConfirmChange
          title={tools.delete.title(name)}
          text={tools.delete.text}
          action={tools.delete.action}
          request={() => deleteClub(club.id)}
          onDone={() => onParting("deleted")}
          onClose={close}
        />
      )}
    </>
  );
}
