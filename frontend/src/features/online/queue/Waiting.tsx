import { useEffect, useState } from "preact/hooks";
import { signInPath } from "../../../account/returnPath";
import { useStore } from "../../../lib/store";
import { explain, isTransient, type Problem } from "../../../net/problems";
import { RequestButton } from "../../../net/RequestButton";
import type { Player } from "../../../net/types";
import common from "../../../text/en/common";
import words from "../../../text/en/queue";
import { formatCountdown } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { useNow } from "../../../ui/clock";
import { Die } from "../../../ui/Die";
import { useFocusRescue } from "../../../ui/focus";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { useListener } from "../../../ui/useListener";
import { setWatched } from "../clockedMatches";
import { keepSocketSignedIn } from "../list/myMatches";
import { ANYONE_AGAIN_PATH, createMatch, matchPath, openMatch } from "../requests";
import { joinQueue, type Wait } from "./joinAndLeave";
import { QueueRefused, QueueScreen } from "./QueueScreen";
import { WarmUp } from "./WarmUp";

const LONELY_MS = 30_000;
/** Leaving the page would cut off the chime, and a tap meant for the warm-up could drop a die. */
const FOUND_MS = 600;
const FRIENDLY = { game: "knucklebones", kind: "live", best_of: 1, move_seconds: 60 } as const;

/** A player's wait for an opponent. `onRestart` begins another, since one that has stopped is over. */
export function Waiting({ player, onRestart }: { player: Player; onRestart: () => void }) {
  const [wait] = useState(joinQueue);
  const [since] = useState(Date.now);
  const [warming, setWarming] = useState(false);
  const { match, problem } = useStore(wait.place);
  const waited = Math.floor((useNow() - since) / 1000) * 1000;
  const lonely = waited >= LONELY_MS;

  useEffect(keepSocketSignedIn, []);
  useEffect(() => wait.stop, [wait]);
  useLeavingByLink(wait);
  useFocusRescue(String(warming));
  useEffect(() => {
    if (lonely) announce(words.lonely);
  }, [lonely]);
  useEffect(() => {
    if (!match) return;
    play("score");
    announce(words.found);
    // The clock runs even if the match's page never loads. Any sooner, this page would call too.
    addEventListener("pagehide", () => setWatched(match, true), { once: true });
    // Back must not lead into the queue again.
    const timer = setTimeout(() => location.replace(matchPath(match)), FOUND_MS);
    return () => clearTimeout(timer);
  }, [match]);

  async function cancel(): Promise<undefined> {
    if (await wait.leave()) location.replace("/friends");
  }

  async function inviteFriend(): Promise<Problem | undefined> {
    if (!(await wait.leave())) return undefined;
    const refusal = await openMatch(createMatch(FRIENDLY));
    if (refusal) onRestart();
    return refusal;
  }

  if (match) return <QueueScreen title={words.found} />;
  if (problem && !isTransient(problem))
    return <QueueRefused problem={problem} onRetry={onRestart} />;

  const clock = (
    <b class="count" role="timer" translate={false}>
      {formatCountdown(waited)}
    </b>
  );
  const invite = lonely && <RequestButton request={inviteFriend}>{words.invite}</RequestButton>;
  const leave = <RequestButton request={cancel}>{common.cancel}</RequestButton>;
  if (warming) {
    const status = (
      <span>
        {problem ? explain(problem) : words.looking} {clock}
      </span>
    );
    return (
      <WarmUp status={status}>
        {invite}
        {leave}
      </WarmUp>
    );
  }
  const again = location.pathname + location.hash === ANYONE_AGAIN_PATH;
  return (
    <QueueScreen title={words.looking}>
      <div class="queue-wait">
        <Die face={5} toss={0} spinning />
        {clock}
      </div>
      <p class="muted" role="status">
        {problem ? explain(problem) : lonely ? words.lonely : again ? words.again : words.terms}
      </p>
      <div class="actions">
        <Button kind="primary" onClick={() => setWarming(true)}>
          {words.warmUp.action}
        </Button>
        {invite}
        {leave}
      </div>
      <p class="muted queue-note">
        {player.guest ? words.asGuest : words.asAccount}{" "}
        {player.guest && <a href={signInPath()}>{words.signIn}</a>}
      </p>
    </QueueScreen>
  );
}

/** A link gives up the place first, so that a pairing which came before it still leads to its match. */
function useLeavingByLink(wait: Wait): void {
  useListener("click", async (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='/']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (await wait.leave()) location.assign(link.href);
  });
}
