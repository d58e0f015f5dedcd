import type { ComponentChildren } from "preact";
import { signInPath } from "../../../account/returnPath";
import type { Day } from "../../../lib/days";
import { lastPlayer } from "../../../lib/saves/player";
import { useStore } from "../../../lib/store";
import words from "../../../text/en/puzzles";
import { formatDay } from "../../../text/format";
import { puzzleDays, type Sending, sendings } from "../saves";
import { isSending } from "../sending";

/** What became of a day's answers. Only the account that made them is told. */
export function useSending(day: Day | undefined): Sending["state"] | undefined {
  const sending = useStore(sendings)[day ?? ""];
  const { player } = useStore(lastPlayer);
  return sending?.account === player?.id ? sending?.state : undefined;
}

export function SendingNote({ day }: { day: Day }) {
  const state = useSending(day);
  const busy = useStore(isSending);
  const nameless = useStore(lastPlayer).player?.nickname === null;
  if (!state) return null;
  return (
    <p class="muted" role="status">
      {state === "waiting" && nameless ? (
        <a href={signInPath()}>{words.sending.nameless}</a>
      ) : (
        words.sending[state === "waiting" && busy ? "now" : state]
      )}
    </p>
  );
}

/** In place of its children, says so if the last day finished before this one was sent too late. */
export function LateNote({ day, children }: { day: Day; children: ComponentChildren }) {
  const earlier = Object.keys(useStore(puzzleDays)).filter((each) => each < day);
  const last = earlier.sort().at(-1);
  const late = useSending(last) === "late";
  return last && late ? <p role="status">{words.cameLate(formatDay(last))}</p> : children;
}
