import { useLayoutEffect } from "preact/hooks";
import { latestOverview, playerProblem, refreshPlayer, usePlayer } from "../account/player";
import { DayCheck } from "../features/daily/fairness/DayCheck";
import { KeyCheck } from "../features/daily/fairness/KeyCheck";
import { notedKey } from "../features/daily/fairness/saves";
import { prerendering } from "../lib/prerendering";
import { useStore } from "../lib/store";
import { ProblemState } from "../net/ProblemState";
import { useGet } from "../net/useGet";
import type { Meta } from "../shell/Frame";
import words from "../text/en/fairness";
import { Article, Points, Section } from "../ui/Article";
import { Loading } from "../ui/State";

export const meta = (): Meta => words;

export default function Fairness() {
  const site = prerendering ? "https://…" : location.origin;
  return (
    <Article title={words.heading} lead={words.lead}>
      <Checks />
      <Section title={words.how}>
        <Points numbered items={words.steps} />
        <p>{words.terminal}</p>
        <code class="command">
          dicehall verify {site} <var>YYYY-MM-DD</var>
        </code>
      </Section>
      <Section title={words.limits}>
        <Points items={words.limitList} />
      </Section>
      <Section title={words.others}>
        <Points items={words.otherList} />
      </Section>
    </Article>
  );
}

function Checks() {
  // Asking who is here also sets the clock, so that the server says which days have closed.
  usePlayer();
  const today = useStore(latestOverview)?.day;
  const unanswered = useStore(playerProblem);
  const key = useGet("GET /daily/key");
  const current = key.data?.public_key;
  useLayoutEffect(() => {
    if (today && current) notedKey.update((noted) => noted ?? { key: current, since: today });
  }, [today, current]);

  function retry(): void {
    if (unanswered) void refreshPlayer();
    if (key.problem) key.retry();
  }

  const problem = unanswered ?? key.problem;
  if (!today || !current) {
    return (
      <Section title={words.day.title}>
        <div class="day-check stack">
          {problem ? (
            <ProblemState heading="h3" title={words.day.failed} problem={problem} onRetry={retry} />
          ) : (
            <Loading />
          )}
        </div>
      </Section>
    );
  }
  return (
    <>
      <Section title={words.day.title}>
        <DayCheck />
      </Section>
      <Section title={words.key.title}>
        <KeyCheck current={current} today={today} />
      </Section>
    </>
  );
}
