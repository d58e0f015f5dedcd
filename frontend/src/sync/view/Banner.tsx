import "./sync.css";
import { type ComponentChildren, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lastPlayer } from "../../account/saves/lastPlayer";
import { hasRoomFor } from "../../lib/save";
import { useStore } from "../../lib/store";
import { translate } from "../../text/catalogue";
import words from "../../text/en/sync";
import { Button } from "../../ui/Button";
import { announce, notify } from "../../ui/notices";
import { accountHere, decide } from "../handover";
import { activity, sync } from "../run";
import { ledger } from "../saves/ledger";
import { MANY, Moving } from "./Moving";
import { usePlayingOn } from "./usePlayingOn";

/** Puts the banner under the beam. The shell may import no feature, so it keeps no place for it. */
export async function showBanner(): Promise<void> {
  const root = document.documentElement;
  while (!("ready" in root.dataset)) {
    await new Promise((changed) =>
      new MutationObserver(changed).observe(root, { attributes: true }),
    );
  }
  if (!(await translate())) return;
  const place = document.createElement("div");
  place.className = "sync-place";
  document.getElementById("content")?.before(place);
  render(<Banner />, place);
}

export async function agree(account: string): Promise<void> {
  decide(account, true);
  await sync();
  const { hitch } = activity.read();
  if (ledger.read().link) notify(hitch ? words.hitches[hitch] : words.joined);
}

export function decline(account: string): void {
  decide(account, false);
  notify(words.offer.declined);
}

function Banner() {
  useStore(lastPlayer);
  const [account, { agreed }] = [accountHere(), useStore(ledger)];
  const { moving } = useStore(activity);
  const bar = moving && moving.total >= MANY && <Moving {...moving} />;
  // With no storage there is nothing to keep, and no answer would be remembered.
  if (account && agreed[account] === undefined && hasRoomFor("")) {
    return (
      <Offer key={account} account={account}>
        {bar}
      </Offer>
    );
  }
  if (!bar) return null;
  return (
    <aside class="sync-banner sync-bar" aria-label={words.title}>
      {bar}
    </aside>
  );
}

/** It gives notice and a way out, so playing on is agreeing. */
function Offer({ account, children }: { account: string; children: ComponentChildren }) {
  const banner = useRef<HTMLElement>(null);
  const text = ledger.read().link ? words.offer.text : words.offer.joins;
  useEffect(() => announce(`${words.offer.title} ${text}`), []);
  usePlayingOn(banner, () => agree(account));

  function answer(agrees: boolean): void {
    document.getElementById("content")?.focus({ preventScroll: true });
    void (agrees ? agree : decline)(account);
  }

  return (
    <aside ref={banner} class="sync-banner sync-offer" aria-label={words.offer.title}>
      <p>
        <strong>{words.offer.title}</strong> {text}
      </p>
      <div>
        <Button onClick={() => answer(true)}>{words.offer.agree}</Button>
        <Button kind="quiet" onClick={() => answer(false)}>
          {words.offer.decline}
        </Button>
      </div>
      {children}
    </aside>
  );
}
