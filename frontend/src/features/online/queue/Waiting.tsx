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
import { useListener } from "../../../ui/useListener";
import { keepSocketSignedIn } from "../list/myMatches";
import { ANYONE_AGAIN_PATH, COMPUTER_PATH, createMatch, openMatch } from "../requests";
import { Found } from "./Found";
import { joinQueue, type Wait } from "./joinAndLeave";
import { QueueRefused, QueueScreen } from "./QueueScreen";
import { WarmUp } from "./WarmUp";

/** By then, anyone who was already waiting has been found. */
const ALONE_MS = 4000;
const LONELY_MS = 30_000;
const FRIENDLY = { game: "knucklebones", kind: "live", best_of: 1, move_seconds: 60 } as const;

/** A player's wait for an opponent. `onRestart` begins another, since one that has stopped is over. */
export function Waiting({ player, onRestart }: { player: Player; onRestart: () => void }) {
  const address = location.pathname + location.hash;
  const [askedForComputer, setAskedForComputer] = useState(address === COMPUTER_PATH);
  const [wait] = useState(() => joinQueue(askedForComputer));
  const [since] = useState(Date.now);
  const [warming, setWarming] = useState(false);
  const { match, problem } = useStore(wait.place);
  const waited = Math.floor((useNow() - since) / 1000) * 1000;
  const alone = waited >= ALONE_MS;
  const lonely = waited >= LONELY_MS;

  useEffect(keepSocketSignedIn, []);
  useEffect(() => wait.stop, [wait]);
  useLeavingByLink(wait);
  useFocusRescue([warming, askedForComputer].join());
  const advice = lonely ? words.lonely : alone ? words.alone : null;
  useEffect(() => {
    // The waiting screen's own line is a live region.
    if (advice && warming && !match) announce(advice);
  }, [advice]);

  function playComputer(): void {
    setAskedForComputer(true);
    wait.askForComputer();
  }

  async function cancel(): Promise<undefined> {
    if (await wait.leave()) location.replace("/knucklebones");
  }

  async function inviteFriend(): Promise<Problem | undefined> {
    if (!(await wait.leave())) return undefined;
    const refusal = await openMatch(createMatch(FRIENDLY));
    if (refusal) onRestart();
    return refusal;
  }

  if (match) return <Found id={match} askedForComputer={askedForComputer} />;
  if (problem && !isTransient(problem))
    return <QueueRefused problem={problem} onRetry={onRestart} />;

  const clock = (
    <b class="count" role="timer" translate={false}>
      {formatCountdown(waited)}
    </b>
  );
  const leave = <RequestButton request={cancel}>{common.cancel}</RequestButton>;
  if (askedForComputer) {
    return (
      <QueueScreen title={words.starting}>
        <p class="muted" role="status">
          {problem && explain(problem)}
        </p>
        {problem && <div class="actions">{leave}</div>}
      </QueueScreen>
    );
  }
  // It holds its place from the start, so that nothing moves under a finger.
  const computer = (kind: "primary" | "plain") => (
    <Button kind={kind} class="queue-computer" disabled={!alone} onClick={playComputer}>
      {player.guest ? words.playComputer : words.playComputerRated}
    </Button>
  );
  if (warming) {
    const status = (
      <span>
        {problem ? explain(problem) : words.looking} {clock}
      </span>
    );
    return (
      <WarmUp player={player} status={status}>
        {computer("plain")}
        {leave}
      </WarmUp>
    );
  }
  const again = address === ANYONE_AGAIN_PATH && !lonely;
  return (
    <QueueScreen title={words.looking}>
      <div class="queue-wait">
        <Die face={5} toss={0} spinning />
        {clock}
      </div>
      <p class="muted queue-advice" role="status">
        {problem ? explain(problem) : again ? words.again : (advice ?? words.terms)}
      </p>
      <div class="actions">
        {computer("primary")}
        <Button onClick={() => setWarming(true)}>{words.warmUp.action}</Button>
        {leave}
        {lonely && <RequestButton request={inviteFriend}>{words.invite}</RequestButton>}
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
