import { useEffect } from "preact/hooks";
import { isAgainstComputer } from "../../../net/match/match";
import { SeatAvatar } from "../../../net/match/SeatAvatar";
import { opponentOf, opposingSeat } from "../../../net/match/standing";
import { useGet } from "../../../net/useGet";
import words from "../../../text/en/queue";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { setWatched } from "../clockedMatches";
import { matchPath } from "../requests";
import { QueueScreen } from "./QueueScreen";

/** Leaving the page would cut off the chime, and a tap meant for the warm-up could drop a die. */
const FOUND_MS = 600;
/** Time to read that the opponent is not the one asked for. A first drop has 10 seconds more. */
const SURPRISE_MS = 2500;

/** The moment between a pairing and its match. Whoever asked for the computer is told who came. */
export function Found({ id, askedForComputer }: { id: string; askedForComputer: boolean }) {
  const { data: match } = useGet("GET /matches/{id}", { path: { id } }, askedForComputer);
  const person = match && !isAgainstComputer(match);
  const expected = !askedForComputer || (match && !person);
  const { found } = words;
  const title = person ? found.person(opponentOf(match)) : match ? found.computer : found.title;

  useEffect(() => {
    play("score");
    // The clock runs even if the match's page never loads. Any sooner, this page would call too.
    addEventListener("pagehide", () => setWatched(id, true), { once: true });
  }, []);
  useEffect(() => announce(title), [title]);
  useEffect(() => {
    // Back must not lead into the queue again.
    const leave = () => location.replace(matchPath(id));
    const timer = setTimeout(leave, expected ? FOUND_MS : SURPRISE_MS);
    return () => clearTimeout(timer);
  }, [expected]);

  return (
    <QueueScreen title={title} class="queue-found">
      {askedForComputer && (
        <div class="queue-face">
          {match && <SeatAvatar match={match} seat={opposingSeat(match)} />}
        </div>
      )}
      {person && <p>{found.instead}</p>}
    </QueueScreen>
  );
}
