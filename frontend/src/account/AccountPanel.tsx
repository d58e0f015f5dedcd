import "./account.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, type Problem } from "../net/problems";
import words from "../text/en/account";
import { Section } from "../ui/Article";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Confirm } from "../ui/Dialog";
import { notify } from "../ui/notices";
import { useBusy } from "../ui/useBusy";
import { deleteAccount } from "./actions";
import type { KnownPlayer } from "./player";
import { SignOutButton } from "./SignOutButton";
import { loadSyncHooks, type SyncHooks } from "./syncHooks";

interface Props {
  player: KnownPlayer;
  onDeleted: (player: KnownPlayer) => void;
  /** What features have to say about the account. */
  children?: ComponentChildren;
}

/** A guest gets it too, without Sign out: nothing could sign them in again. */
export function AccountPanel({ player, onDeleted, children }: Props) {
  const { id, nickname, guest } = player;
  const own = guest ? words.guest : words;
  const [open, setOpen] = useState(false);
  const [hooks, setHooks] = useState<SyncHooks>();
  const [removing, setRemoving] = useState(true);
  const [problem, setProblem] = useState<Problem>();
  const [busy, run] = useBusy();
  const close = () => setOpen(false);

  async function askToDelete(): Promise<void> {
    setHooks(guest ? undefined : await loadSyncHooks());
    // Once the account has gone, no page can remove its games.
    setRemoving(true);
    setOpen(true);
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
      {open && (
        <Confirm
          danger
          title={own.deleteTitle}
          action={busy ? words.deleting : words.deleteAction}
          onClose={close}
          onConfirm={() => run(erase)}
        >
          {own.deleteText}
          {!guest && <span class="account-removal">{words.deleteClubs}</span>}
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
