import "./account.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, type Problem } from "../net/problems";
import type { Player } from "../net/types";
import words from "../text/en/account";
import { Section } from "../ui/Article";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Confirm, Dialog } from "../ui/Dialog";
import { notify } from "../ui/notices";
import { useBusy } from "../ui/useBusy";
import { deleteAccount, rename } from "./actions";
import { NicknameForm } from "./NicknameForm";
import { SignOutButton } from "./SignOutButton";
import { loadSyncHooks, type SyncHooks } from "./syncHooks";

interface Props {
  player: Player;
  onDeleted: (player: Player) => void;
  /** What features have to say about the account. */
  children?: ComponentChildren;
}

/** A guest gets it too, without Sign out: nothing could sign them in again. */
export function AccountPanel({ player, onDeleted, children }: Props) {
  const { id, nickname, guest } = player;
  const own = guest ? words.guest : words;
  const [open, setOpen] = useState<"rename" | "delete" | null>(null);
  const [hooks, setHooks] = useState<SyncHooks>();
  const [removing, setRemoving] = useState(true);
  const [problem, setProblem] = useState<Problem>();
  const [busy, run] = useBusy();
  const close = () => setOpen(null);

  async function saveName(name: string): Promise<Problem | undefined> {
    const refusal = await rename(name);
    if (refusal) return refusal;
    close();
    notify(words.renamed);
  }

  async function askToDelete(): Promise<void> {
    setHooks(guest ? undefined : await loadSyncHooks());
    // Once the account has gone, no page can remove its games.
    setRemoving(true);
    setOpen("delete");
  }

  async function erase(): Promise<void> {
    const refusal = await deleteAccount(id);
    close();
    setProblem(refusal);
    if (refusal?.code === "signed_out") notify(words.signInToDelete);
    if (refusal) return;
    if (removing || !hooks?.hasGames(id)) hooks?.removeSet(id);
    onDeleted(player);
  }

  return (
    <Section title={own.title}>
      {nickname && <p class="muted">{own.playingAs(nickname)}</p>}
      {children}
      <div class="actions">
        {nickname && <Button onClick={() => setOpen("rename")}>{words.rename}</Button>}
        {!guest && <SignOutButton account={id} />}
        <Button kind="quiet" class="account-delete" onClick={() => run(askToDelete)}>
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
          {hooks?.hasGames(id) && (
            <span class="account-removal">
              <Switch
                label={words.removeToo}
                hint={words.otherwiseHidden}
                on={removing}
                onChange={setRemoving}
              />
            </span>
          )}
        </Confirm>
      )}
    </Section>
  );
}
