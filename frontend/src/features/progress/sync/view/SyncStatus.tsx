import { signInPath } from "../../../../account/returnPath";
import { NOBODY, owner } from "../../../../lib/saves/owner";
import { useStore } from "../../../../lib/store";
import words from "../../../../text/en/sync";
import { formatter } from "../../../../text/format";
import { Button } from "../../../../ui/Button";
import { useFocusRescue } from "../../../../ui/focus";
import { Icon, icons } from "../../../../ui/Icon";
import { askAgain, countOffered } from "../claim";
import { waitingIn } from "../exchange";
import { activity, syncAfresh } from "../run";
import { accounts } from "../saves/accounts";
import { logStates, type RefusedRecord } from "../saves/logState";
import { decide, KeepQuestion, useOffer, WhoseQuestion } from "./Questions";
import "./sync.css";

const ARROWS = "M5 11a7 7 0 0 1 12-4l2 2M19 4v5h-5M19 13a7 7 0 0 1-12 4l-2-2M5 20v-5h5";
const NAMED = 5;

/** Whether the games on this device are with an account, and the questions that are still open. */
export function SyncStatus() {
  const account = useStore(owner);
  if (account !== NOBODY) return <AccountStatus key={account} account={account} />;
  return (
    <div class="sync-status">
      <p>{words.signedOut}</p>
      <Button href={signInPath()}>{words.signIn}</Button>
    </div>
  );
}

function AccountStatus({ account }: { account: string }) {
  const keeps = useStore(accounts)[account]?.keeps;
  const games = useOffer(account);
  const apart = games ? 0 : countOffered(account);
  useFocusRescue(`${keeps} ${games?.from}`);
  return (
    <>
      {keeps === undefined && <KeepQuestion account={account} />}
      {keeps === true && <Linked account={account} />}
      {keeps === false && (
        <div class="sync-status">
          <p>{words.off}</p>
          <Button onClick={() => decide(account, true)}>{words.turnOn}</Button>
        </div>
      )}
      {games && <WhoseQuestion key={games.from} account={account} games={games} />}
      {apart > 0 && (
        <div class="sync-status">
          <p>{words.whose.apart(apart)}</p>
          <Button kind="quiet" onClick={() => askAgain(account)}>
            {words.whose.askAgain}
          </Button>
        </div>
      )}
    </>
  );
}

function Linked({ account }: { account: string }) {
  const log = useStore(logStates);
  const { moving, failure } = useStore(activity);
  // Without room, the stored state lags behind what has gone up.
  const waiting = failure === "noRoom" ? 0 : waitingIn({ account }).length;
  const behind = moving || log.checkedAt === 0 || log.remaining > 0;
  const [state, icon, text] = failure
    ? ["failure", icons.warning, words.failures[failure]]
    : behind || waiting > 0
      ? ["working", ARROWS, behind ? words.working : words.waiting(waiting)]
      : ["done", icons.check, log.refused.length > 0 ? words.restUpToDate : words.upToDate];
  const checked = formatter(Intl.DateTimeFormat, { timeStyle: "short" } as const).format(
    log.checkedAt,
  );
  const detail =
    state === "done" ? words.checkedAt(checked) : failure && waiting > 0 && words.waiting(waiting);
  return (
    <div class="sync-status" data-state={state}>
      <p>
        <Icon path={icon} />
        <span>
          <strong role="status">{text}</strong> <small>{detail || words.about}</small>
        </span>
      </p>
      <Button kind="quiet" disabled={Boolean(moving)} onClick={syncAfresh}>
        {words.checkNow}
      </Button>
      <Button kind="quiet" onClick={() => decide(account, false)}>
        {words.stop}
      </Button>
      {moving && moving.total >= MANY && <Moving {...moving} />}
      <Refused refused={log.refused} />
    </div>
  );
}

function Refused({ refused }: { refused: readonly RefusedRecord[] }) {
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

/** Fewer records than this move too quickly for a bar. */
const MANY = 150;

function Moving({ done, total }: { done: number; total: number }) {
  return (
    <p class="sync-moving">
      <span translate={false}>{words.moving(done, total)}</span>
      <progress value={done} max={total} aria-label={words.working} />
    </p>
  );
}
