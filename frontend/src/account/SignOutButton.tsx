import { useLayoutEffect, useRef, useState } from "preact/hooks";
import words from "../text/en/account";
import { Button } from "../ui/Button";
import { focusContent } from "../ui/focus";
import { notify } from "../ui/notices";
import { useBusy } from "../ui/useBusy";
import { signOut } from "./actions";
import { loadSyncHooks, type SyncHooks } from "./syncHooks";

/** It needs only the account's id, so a page that cannot reach the server can show it too. */
export function SignOutButton({ account }: { account: string }) {
  const [asking, setAsking] = useState<SyncHooks>();
  const [busy, run] = useBusy();
  const left = useRef(false);
  // The button goes with the account, so the dialog has nothing to hand the focus back to.
  useLayoutEffect(() => () => void (left.current && queueMicrotask(focusContent)), []);

  async function begin(): Promise<void> {
    const hooks = await loadSyncHooks();
    if (hooks?.hasGames(account)) setAsking(hooks);
    else leave();
  }

  function leave(): void {
    left.current = true;
    signOut(account);
    notify(words.signedOut);
    scrollTo(0, 0);
  }

  return (
    <>
      <Button disabled={busy} onClick={() => run(begin)}>
        {words.signOut}
      </Button>
      {asking && (
        <asking.SignOutDialog
          account={account}
          signOut={leave}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
