import { useEffect } from "preact/hooks";
import {
  currentPlayer,
  latestOverview,
  onPlayerChange,
  refreshPlayer,
  usePlayer,
} from "../../../account/player";
import { servedTurn } from "../../../games/four-throws/rules";
import { recordTurn } from "../../../games/four-throws/saves/turns";
import type { Day } from "../../../lib/days";
import { owner } from "../../../lib/saves/owner";
import { createStore, useStore } from "../../../lib/store";
import { serverNow } from "../../../net/clock";
import { closingOf } from "../../../net/dayClosing";
import type { Attempt, Player } from "../../../net/types";
import { invalidateQueries } from "../../../net/useGet";
import { rankedBegun } from "./saves";

/** How far the player has got with the ranked daily, as the server last told it. */
export interface AttemptState {
  attempt: Attempt | null;
  /** A day whose attempt was used up by a deleted account at the same address. */
  spentDay?: Day;
}

/** Null from a change of player until the server has told the new one's. */
export const attemptState = createStore<AttemptState | null>(null);

/** Whether the last player left with a turn half played. */
export const interrupted = createStore(false);

let otherTabs: BroadcastChannel | undefined;

/** Who is here and how far they have got, or null until both are known. */
export function useAttemptState(): (AttemptState & { player: Player | null }) | null {
  const player = usePlayer();
  const known = useStore(attemptState);
  const missing = player?.guest === false && !known;
  useEffect(() => {
    if (missing) void refreshPlayer();
  }, [missing, player?.id]);
  return player === undefined || missing ? null : { player, attempt: null, ...(player && known) };
}

/** Progress comes with the answer to "who is here". After that, tabs tell each other, at no cost. */
export function followAttempt(): void {
  onPlayerChange((now, before) => {
    if (now?.id === before?.id) return;
    interrupted.update(isInPlay);
    attemptState.update(() => null);
  });
  latestOverview.subscribe(() => {
    const overview = latestOverview.read();
    if (!overview?.player) return;
    accept({ attempt: overview.attempt, spentDay: overview.spent ? overview.day : undefined });
    tellOtherTabs();
  });
  document.addEventListener("visibilitychange", () => {
    // A turn left half played may have gone on elsewhere.
    if (isInPlay() && !document.hidden) void refreshPlayer();
  });
  try {
    otherTabs = new BroadcastChannel("dicehall.compete.v2");
    otherTabs.onmessage = ({ data }) => data.id === currentPlayer.read()?.id && accept(data.known);
  } catch {
    // A browser that blocks site data may refuse the channel. Its tabs catch up when shown.
  }
}

export function noteAttempt(attempt: Attempt): void {
  accept({ ...attemptState.read(), attempt });
  tellOtherTabs();
}

function tellOtherTabs(): void {
  otherTabs?.postMessage({ id: currentPlayer.read()?.id, known: attemptState.read() });
}

function accept({ attempt, spentDay }: AttemptState): void {
  const before = attemptState.read()?.attempt;
  const known = before?.day === attempt?.day ? before : null;
  // Answers can arrive out of order, and a turn never goes backwards.
  const latest = known && attempt && stepsOf(known) > stepsOf(attempt) ? known : attempt;
  // Another tab may have changed the player, and this one not have heard yet.
  const stillHere = owner.read() === currentPlayer.read()?.id;
  if (stillHere && latest && !latest.finished && !known) rankedBegun.update(() => latest.day);
  if (latest?.finished && !known?.finished) {
    if (stillHere) recordTurn("ranked", latest.day, latest.day, servedTurn(latest));
    invalidateQueries("/boards");
    invalidateQueries("/weeks/");
  }
  attemptState.update(() => ({ attempt: latest, spentDay }));
}

function isInPlay(): boolean {
  const attempt = attemptState.read()?.attempt;
  return Boolean(attempt && !attempt.finished && serverNow() < closingOf(attempt.day));
}

function stepsOf({ throws, finished }: Attempt): number {
  return throws.length + Number(finished);
}
