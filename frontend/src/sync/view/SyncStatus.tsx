import "./sync.css";
import { useState } from "preact/hooks";
import { signInPath } from "../../account/returnPath";
import { lastPlayer } from "../../account/saves/lastPlayer";
import { useStore } from "../../lib/store";
import words from "../../text/en/sync";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Icon, icons } from "../../ui/Icon";
import { useFocusRescue } from "../../ui/useFocusRescue";
import { waitingEntries } from "../entries";
import { accountHere } from "../handover";
import { activity, syncAfresh } from "../run";
import { type Link, ledger, type Refusal } from "../saves/ledger";
import { agree, decline } from "./Banner";

const ARROWS = "M5 11a7 7 0 0 1 12-4l2 2M19 4v5h-5M19 13a7 7 0 0 1-12 4l-2-2M5 20v-5h5";
const NAMED = 5;

/** Whether the progress on this device is with an account, and up to date. */
export function SyncStatus() {
  useStore(lastPlayer);
  const [account, { link, agreed }] = [accountHere(), useStore(ledger)];
  const answer = account && agreed[account];
  useFocusRescue(String(answer));
  if (link && answer) return <Linked key={link.account} link={link} />;
  const apart = answer === false ? words.off : words.offer.title;
  return (
    <div class="sync-status">
      <p>
        <span>{account ? apart : words.signedOut}</span>
      </p>
      {account ? (
        <Button onClick={() => agree(account)}>{words.turnOn}</Button>
      ) : (
        <Button href={signInPath()}>{words.signIn}</Button>
      )}
    </div>
  );
}

function Linked({ link }: { link: Link }) {
  const { moving, hitch } = useStore(activity);
  const waiting = waitingEntries(link).length;
  const behind = moving || link.checkedAt === 0 || link.remaining > 0;
  const [state, icon, text] = hitch
    ? ["hitch", icons.warning, words.hitches[hitch]]
    : behind || waiting > 0
      ? ["working", ARROWS, behind ? words.working : words.waiting(waiting)]
      : ["done", icons.check, link.refused.length > 0 ? words.restUpToDate : words.upToDate];
  return (
    <div class="sync-status" data-state={state}>
      <p>
        <Icon path={icon} />
        <span>
          <strong role="status">{text}</strong>{" "}
          <small>{hitch && waiting > 0 ? words.waiting(waiting) : words.about}</small>
        </span>
      </p>
      <Button kind="quiet" disabled={Boolean(moving)} onClick={syncAfresh}>
        {words.checkNow}
      </Button>
      <Stop account={link.account} />
      <Refused refused={link.refused} />
    </div>
  );
}

function Stop({ account }: { account: string }) {
  const [confirming, setConfirming] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setConfirming(true)}>
        {words.stop.action}
      </Button>
      {confirming && (
        <Confirm
          title={words.stop.title}
          action={words.stop.confirm}
          onClose={() => setConfirming(false)}
          onConfirm={() => decline(account)}
        >
          {words.stop.text}
        </Confirm>
      )}
    </>
  );
}

function Refused({ refused }: { refused: readonly Refusal[] }) {
  if (refused.length === 0) return null;
  const full = refused.some(({ code }) => code === "full");
  return (
    <div class="sync-refused">
      <p>{words.refused[full ? "full" : "invalid"](refused.length)}</p>
      <ul translate={false}>
        {refused.slice(0, NAMED).map(({ section, id }) => (
          <li key={`${section}.${id}`}>{`${section}.${id.slice(0, 100)}`}</li>
        ))}
        {refused.length > NAMED && <li>…</li>}
      </ul>
    </div>
  );
}
