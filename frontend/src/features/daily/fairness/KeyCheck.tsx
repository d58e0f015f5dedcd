import "./fairness.css";
import type { Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import words from "../../../text/en/fairness";
import { formatDay } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon, icons } from "../../../ui/Icon";
import { keyFingerprint } from "./proof";
import { notedKey } from "./saves";

/** One finding, told apart by its icon and words as well as its colour. */
export function Check({ passed, text }: { passed: boolean; text: string }) {
  return (
    <p class={classes("check", !passed && "failed")} role={passed ? undefined : "alert"}>
      <Icon path={passed ? icons.check : icons.warning} />
      {text}
    </p>
  );
}

/** The hall's key against the one noted. A change is pointed out until the player accepts it. */
export function KeyCheck({ current, today }: { current: string; today: Day }) {
  const noted = useStore(notedKey);
  if (!noted) return null;
  const same = noted.key === current;
  const since = formatDay(noted.since, { dateStyle: "long" });
  return (
    <>
      <Check passed={same} text={same ? words.key.same(since) : words.key.changed(since)} />
      <dl class="proof">
        <dt>{same ? words.key.fingerprint : words.key.newFingerprint}</dt>
        <dd>{keyFingerprint(current)}</dd>
        {!same && (
          <>
            <dt>{words.key.oldFingerprint}</dt>
            <dd>{keyFingerprint(noted.key)}</dd>
          </>
        )}
      </dl>
      <a class="button quiet" href="/api/v1/daily/key" download="dicehall-key.json">
        {words.key.download}
      </a>
      {!same && (
        <Button onClick={() => notedKey.update(() => ({ key: current, since: today }))}>
          {words.key.accept}
        </Button>
      )}
    </>
  );
}
