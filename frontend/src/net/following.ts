// What a match's feed and a party's share: which answer to believe, and whose it is.

import { type LastPlayer, lastPlayer } from "../lib/saves/player";
import { createStore } from "../lib/store";
import type { ApiResult } from "./api";
import type { Problem } from "./problems";
import { isUnanswered } from "./resendUntilAnswered";
import type { Match, Party } from "./types";

/** Under a clock, the player is told of a request that has gone unanswered for this long. */
const TOLD_MS = 1500;

/** By the field that holds each in a feed's state, and in a refusal. */
interface Views {
  match: Match;
  party: Party;
}

/** A player's id: null for nobody, undefined if unknown. */
type Reader = string | null | undefined;

interface Exchanged<Move> {
  /** Whoever was here when the view was asked for. */
  readFor?: Reader;
  /** The move that the server has yet to answer. */
  pending: Move | null;
  /** Why the latest exchange failed, if it did. */
  failure: Problem | null;
}

export type Followed<Name extends keyof Views, Move> = Record<Name, Views[Name] | null> &
  Exchanged<Move>;

interface Rules<View> {
  /** Whether it is over for good. */
  isSettled(view: View): boolean;
  /** Whether a request that is held up could cost the player something. */
  isUrgent(): boolean;
}

/** Whether the view is that of the player who is here now, and so may enter their saves. */
export function isReadForPresentPlayer(view: Match | Party | null, readFor: Reader): boolean {
  const present = presentId();
  // A seat that is nobody's means a cookie whose player this browser has yet to learn.
  if (!view || (present === null && view.you !== null)) return false;
  return readFor === undefined || readFor === present;
}

function presentId(): Reader {
  const { player } = lastPlayer.read();
  return player ? player.id : player;
}

/** A feed's store, with the ways to change it that keep its view the latest, and this player's. */
export function keepView<Name extends keyof Views, Move>(
  name: Name,
  { isSettled, isUrgent }: Rules<Views[Name]>,
) {
  type View = Views[Name];
  type State = Followed<Name, Move>;
  const state = createStore({ [name]: null, pending: null, failure: null } as unknown as State);
  const shownView = (): View | null => state.read()[name];
  let changedAt = 0;
  let exchanges = 0;
  let departures = 0;
  /** The latest notice to arrive while a move was unanswered. */
  let deferred: { version: number; hear(): void } | undefined;

  function change(news: Partial<Exchanged<Move>>, view = shownView()): void {
    const [before, after] = [state.read(), { ...state.read(), ...news, [name]: view }];
    // Most polls change nothing, and must not redraw the table.
    const fields = Object.keys(after) as (keyof State)[];
    if (fields.some((field) => after[field] !== before[field])) state.update(() => after);
  }

  function show(view: View, readFor: Reader): void {
    if (view.version !== shownView()?.version) changedAt = Date.now();
    change({ readFor }, view);
  }

  /** Versions order one caller's views. A change of seat, a name or an expiry may not raise them. */
  function supersedes(news: View, shown: View, overtaken: boolean): boolean {
    if (news.you !== shown.you) return news.you !== null || !overtaken;
    // A restore ends it as the backup had it, at a lower version.
    if (isSettled(news) && !isSettled(shown) && !overtaken) return true;
    return news.version > shown.version || (news.version === shown.version && !overtaken);
  }

  /** Gives a test of whether the player who is here now has stayed. */
  function notePlayer(): () => boolean {
    const sitting = departures;
    return () => sitting === departures;
  }

  /** Takes the view from an answer or a refusal, unless a later one came in the meantime. */
  async function exchange(request: Promise<ApiResult<View>>): Promise<Problem | undefined> {
    const before = shownView();
    const turn = ++exchanges;
    const [asker, isStillHere] = [presentId(), notePlayer()];
    const telling = setTimeout(() => {
      if (before && turn === exchanges && isUrgent()) change({ failure: { code: "unreachable" } });
    }, TOLD_MS);
    const { data, problem } = await request;
    clearTimeout(telling);
    if (!isStillHere()) return problem;
    const news = data ?? (problem as Partial<Views>)[name];
    const shown = shownView();
    if (news && (!shown || supersedes(news, shown, shown !== before))) show(news, asker);
    else if (news && news.you === shown?.you && asker === presentId()) change({ readFor: asker });
    if (problem?.code === "not_found" && !news) change({ pending: null }, null);
    if (turn === exchanges) {
      const failed = problem && (isUnanswered(problem) || !shownView());
      change({ failure: failed ? problem : null });
    }
    return problem;
  }

  function defer(version: number, hear: () => void): void {
    if (version >= (deferred?.version ?? 0)) deferred = { version, hear };
  }

  /** Ends the pending move by its answer. False if there was none, and it must be sent again. */
  async function settleMove(
    move: Move,
    answer: Promise<ApiResult<View>>,
    onRefusal: (problem: Problem) => boolean | Promise<boolean>,
  ): Promise<boolean> {
    const problem = await exchange(answer);
    if (problem && isUnanswered(problem)) return false;
    if (state.read().pending !== move) return true;
    change({ pending: null });
    deferred?.hear();
    deferred = undefined;
    return !problem || onRefusal(problem);
  }

  /** If a player has left, drops all that they saw or sent, and says so. */
  function dropIfLeft(now: LastPlayer["player"], before: LastPlayer["player"]): boolean {
    // A guest who signs in is the same person, and may have a move on its way under a clock.
    const stays = now?.id === before?.id || (before?.guest && now?.guest === false);
    if (!before || stays) return false;
    departures++;
    deferred = undefined;
    change({ pending: null, failure: null }, null);
    return true;
  }

  const quietFor = () => Date.now() - changedAt;
  return { state, change, show, exchange, defer, settleMove, notePlayer, dropIfLeft, quietFor };
}
