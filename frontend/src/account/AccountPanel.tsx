import "./account.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, type Problem } from "../net/problems";
import type { Player } from "../net/types";
import words from "../text/en/account";
import { Section } from "../ui/Article";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { notify } from "../ui/notices";
import { useBusy } from "../ui/useBusy";
import { deleteAccount, rename, signOut } from "./actions";
import { NicknameForm } from "./NicknameForm";

interface Props {
  player: Player;
  onDeleted: (player: Player) => void;
  /** What features have to say about the account. */
  children?: ComponentChildren;
}

/** A guest gets it too, without Sign out: nothing could sign them in again. */
export function AccountPanel({ player, onDeleted, children }: Props) {
  const { nickname, guest } = player;
  const own = guest ? words.guest : words;
  const [open, setOpen] = useState<"rename" | "delete" | null>(null);
  const [problem, setProblem] = useState<Problem>();
  const [busy, run] = useBusy();
  const close = () => setOpen(null);

  async function saveName(name: string): Promise<Problem | undefined> {
    const refusal = await rename(name);
    if (refusal) return refusal;
    close();
    notify(words.renamed);
  }

  async function leave(): Promise<void> {
    const refusal = await signOut();
    setProblem(refusal);
    if (refusal) return;
    notify(words.signedOut);
    scrollTo(0, 0);
  }

  async function erase(): Promise<void> {
    const refusal = await deleteAccount();
    close();
    setProblem(refusal);
    if (!refusal) onDeleted(player);
    else if (refusal.code === "signed_out") notify(words.signInToDelete);
  }

  return (
    <Section title={own.title}>
      {nickname && <p class="muted">{own.playingAs(nickname)}</p>}
      {children}
      <div class="actions">
        {nickname && <Button onClick={() => setOpen("rename")}>{words.rename}</Button>}
        {!guest && (
          <Button disabled={busy} onClick={() => run(leave)}>
            {words.signOut}
          </Button>
        )}
        <Button kind="quiet" class="account-delete" onClick={() => setOpen("delete")}>
          {own.delete}
        </Button>
      </div>
      {problem && (
        <p class="error" role="alert">
          {explain(problem)}
        </p>
      )}
      {open === "rename" && (
        <Dialog title={words.rename} onClose={close}>
          <NicknameForm initial={nickname} action={words.save} focused onSubmit={saveName} />
        </Dialog>
      )}
      {open === "delete" && (
        <Confirm
          danger
          title={own.deleteTitle}
          action={busy ? words.deleting : words.deleteAction}
          onClose={close}
          onConfirm={() => run(erase)}
        >
          {own.deleteText}
        </Confirm>
      )}
    </Section>
  );
}
