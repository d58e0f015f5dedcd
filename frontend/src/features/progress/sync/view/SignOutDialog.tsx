import { useEffect, useRef, useState } from "preact/hooks";
import words from "../../../../text/en/sync";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { useBusy } from "../../../../ui/useBusy";
import { type Risk, removeSet, riskOfRemoving } from "../removal";

interface Props {
  account: string;
  signOut: () => void;
  onClose: () => void;
}

/** Signing out waits for nothing. Removing waits until the player has read what it would cost. */
export function SignOutDialog({ account, signOut, onClose }: Props) {
  const { leaving } = words;
  const [risk, setRisk] = useState<Risk>();
  const [busy, run] = useBusy();
  const open = useRef(true);
  useEffect(() => {
    void riskOfRemoving(account).then(setRisk);
    return () => {
      open.current = false;
    };
  }, []);

  async function remove(told: Risk): Promise<void> {
    // The dialog may have been open for long, while other tabs played and the server was restored.
    const now = await riskOfRemoving(account);
    if (!open.current) return;
    if (now.onlyHere > told.onlyHere) return setRisk(now);
    signOut();
    removeSet(account);
  }

  return (
    <Dialog title={leaving.title} onClose={onClose}>
      <p>{leaving.text}</p>
      <Button kind="primary" autofocus onClick={signOut}>
        {leaving.signOut}
      </Button>
      <p class="sync-risk" role="status">
        {leaving.orRemove} <strong>{risk && !busy ? describe(risk) : leaving.checking}</strong>
      </p>
      <Button
        kind={risk?.onlyHere ? "danger" : "plain"}
        disabled={!risk || busy}
        onClick={() => risk && run(() => remove(risk))}
      >
        {leaving.remove}
      </Button>
    </Dialog>
  );
}

function describe({ onlyHere, reached }: Risk): string {
  if (!reached) return words.leaving.unreached(onlyHere);
  return onlyHere > 0 ? words.leaving.onlyHere(onlyHere) : words.leaving.allKept;
}
