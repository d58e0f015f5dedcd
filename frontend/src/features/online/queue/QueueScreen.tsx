import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listDomains } from "../../../account/codes";
import { signInPath } from "../../../account/returnPath";
import { explain, type Problem } from "../../../net/problems";
import { useGet } from "../../../net/useGet";
import common from "../../../text/en/common";
import words from "../../../text/en/queue";
import { formatCountdown } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { useNow } from "../../../ui/clock";
import "./QueueScreen.css";

interface Props {
  title: string;
  class?: string;
  children?: ComponentChildren;
}

/** The small table on which every state of the queue is told. */
export function QueueScreen({ title, children, ...props }: Props) {
  return (
    <div class={classes("page queue", props.class)}>
      <div class="wood">
        <div class="felt">
          <p class="eyebrow">{words.eyebrow}</p>
          <h1>{title}</h1>
          {children}
        </div>
      </div>
    </div>
  );
}

/** The wait after leaving a match unplayed, which is short enough to sit out on the page. */
const SHORT_WAIT_SECONDS = 65;

/** Why the queue will not take the player just now. */
export function QueueRefused({ problem, onRetry }: { problem: Problem; onRetry: () => void }) {
  const { code, retryAfter = Infinity } = problem;
  const [until] = useState(() => Date.now() + 1000 * retryAfter);
  const left = until - useNow();
  const short = code === "slow_down" && retryAfter <= SHORT_WAIT_SECONDS;
  const over = short && left <= 0;
  useEffect(() => {
    if (over) onRetry();
  }, [over]);

  if (code === "account_needed") return <AccountsOnly />;
  return (
    <QueueScreen title={short ? words.pause.title : words.refused}>
      {short && (
        <p class="queue-wait">
          <b class="count" role="timer" translate={false}>
            {formatCountdown(left)}
          </b>
        </p>
      )}
      <p class="muted">{short ? words.pause.text : explain(problem)}</p>
      <div class="actions">
        {!short && (
          <Button kind="primary" onClick={onRetry}>
            {common.retry}
          </Button>
        )}
        <Button href="/knucklebones">{common.back}</Button>
      </div>
    </QueueScreen>
  );
}

/** What a guest finds in a hall that is limited to some email domains. */
export function AccountsOnly() {
  const domains = useGet("GET /site").data?.email_domains;
  return (
    <QueueScreen title={words.accountsOnly.title}>
      <p class="muted">
        {words.accountsOnly.text}{" "}
        {domains?.length ? words.accountsOnly.domains(listDomains(domains)) : null}
      </p>
      <div class="actions">
        <Button kind="primary" href={signInPath()}>
          {words.signIn}
        </Button>
        <Button href="/friends">{words.invite}</Button>
      </div>
    </QueueScreen>
  );
}
