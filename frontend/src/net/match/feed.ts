import type { LastPlayer } from "../../lib/saves/player";
import type { Store } from "../../lib/store";
import { type ApiResult, api } from "../api";
import { type Followed, isReadForPresentPlayer, keepView } from "../following";
import { startPolling } from "../polling";
import type { Problem } from "../problems";
import { resendUntilAnswered } from "../resendUntilAnswered";
import { checkSocket, isConnected, listen, type Notice } from "../socket";
import type { Input, Match } from "../types";
import { isSettled } from "./match";
import { isUnderClock, listeningPace, PACES, pollingPace } from "./pace";

/** A match that has yet to load may have a clock, whose longest turn this is. */
const LONGEST_TURN_MS = 70_000;

type Request = (options: { retry?: boolean; limitMs?: number }) => Promise<ApiResult<Match>>;

export type MatchMove = NonNullable<Input<"PUT /matches/{id}/moves">["body"]>;

export type FeedState = Followed<"match", MatchMove>;

/** All that a page knows of how a match stays current, by a socket or else by polling. */
export interface MatchFeed {
  state: Store<FeedState>;
  /** Sends a move until it is answered. A second move in that time is ignored. */
  move(move: MatchMove): void;
  join(): Promise<Problem | undefined>;
  resign(): Promise<Problem | undefined>;
  /** Unlike resigning, it is refused if it would be a loss. */
  callOff(): Promise<Problem | undefined>;
  refresh(): void;
  /** Reads the match again, and first drops all that a player who has left saw or sent. */
  changePlayer(now: LastPlayer["player"], before: LastPlayer["player"]): void;
  stop(): void;
}

/** Whether the view is that of the player who is here now, and so may enter their saves. */
export function isForPresentPlayer({ match, readFor }: FeedState): boolean {
  return isReadForPresentPlayer(match, readFor);
}

export function followMatch(id: string, onRefused: (problem: Problem) => void): MatchFeed {
  const kept = keepView<"match", MatchMove>("match", { isSettled, isUrgent });
  const { state, change, show, exchange } = kept;
  const path = { id };
  let openedAt = Date.now();
  let stopped = false;
  let questions = 0;
  let sendings = 0;
  let listening = false;
  let stopListening: (() => void) | undefined;

  function hasClock(): boolean {
    const { match } = state.read();
    return !stopped && (match ? isUnderClock(match) : Date.now() - openedAt < LONGEST_TURN_MS);
  }

  function isUrgent(): boolean {
    const { match } = state.read();
    return hasClock() && (match?.you !== null || match.invited);
  }

  /** A poll or a move. It is repeated only until the next one takes its place. */
  function ask(request: Request): Promise<ApiResult<Match>> {
    const question = ++questions;
    // Until the match has loaded, a failure is the page's whole news, and must not wait.
    const isWanted = () => question === questions && state.read().match !== null && isUrgent();
    return resendUntilAnswered((limitMs) => request({ retry: false, limitMs }), isWanted);
  }

  async function poll(): Promise<boolean> {
    const before = state.read().match;
    const answer = ask((options) => api("GET /matches/{id}", { path, ...options }));
    const problem = await exchange(answer);
    // News that no notice brought may mean that the socket has died.
    const { match } = state.read();
    const unannounced = match === (await answer).data && match?.version !== before?.version;
    if (unannounced && isConnected()) checkSocket();
    return !problem;
  }

  function hear(notice: Notice): void {
    const { match: shown, pending } = state.read();
    const { version, view } = notice;
    if (notice.match !== id || !shown) return;
    if (pending) {
      kept.defer(version, () => hear(notice));
    } else if (!view || view.you !== shown.you) {
      void poller.askNow();
    } else if (version > shown.version) {
      show(view, state.read().readFor);
      change({ failure: null });
      poller.restart();
    } else if (version === shown.version && JSON.stringify(view) !== JSON.stringify(shown)) {
      void poller.askNow();
    }
  }

  /** Listens for as long as the match is worth asking about. */
  function pace(): number | null {
    const { match, pending, failure } = state.read();
    if (pending) return PACES.live;
    if (!match) return failure?.code === "not_found" ? null : PACES.attentive;
    const quietFor = kept.quietFor();
    const usual = pollingPace(match, quietFor);
    setListening(usual !== null);
    const heard = isConnected(match.you !== null || match.invited ? undefined : id);
    return heard && !failure ? listeningPace(match, quietFor) : usual;
  }

  function setListening(wanted: boolean): void {
    if (wanted === listening) return;
    // Set first, since replacing the page's socket asks every listener for its pace.
    listening = wanted;
    stopListening?.();
    const { askNow: onOpen, restart: onClose } = poller;
    stopListening = wanted ? listen({ match: id, onNotice: hear, onOpen, onClose }) : undefined;
  }

  function send(body: MatchMove): Promise<boolean> {
    const answer = ask((options) => {
      sendings++;
      return api("PUT /matches/{id}/moves", { path, body, ...options });
    });
    return kept.settleMove(body, answer, (problem) => {
      // A repeat is refused when the first sending arrived and play has moved on, which is no fault.
      if (sendings === 1 && !problem.match?.clock_doubted) onRefused(problem);
      return problem.match ? true : poll();
    });
  }

  async function act(action: "join" | "resign" | "call-off"): Promise<Problem | undefined> {
    const route = `POST /matches/{id}/${action}` as const;
    const isStillHere = kept.notePlayer();
    const answer = resendUntilAnswered(
      (limitMs) => api(route, { path, retry: !hasClock(), limitMs }),
      () => isStillHere() && hasClock(),
    );
    const problem = await exchange(answer);
    void poller.askNow();
    return problem;
  }

  const poller = startPolling({
    ask() {
      const { pending } = state.read();
      return pending ? send(pending) : poll();
    },
    pace,
    isUrgent,
  });

  return {
    state,
    move(move) {
      if (state.read().pending) return;
      sendings = 0;
      change({ pending: move });
      void poller.askNow();
    },
    join: () => act("join"),
    resign: () => act("resign"),
    callOff: () => act("call-off"),
    refresh: poller.askNow,
    changePlayer(now, before) {
      if (kept.dropIfLeft(now, before)) openedAt = Date.now();
      void poller.askNow();
    },
    stop() {
      stopped = true;
      poller.stop();
      setListening(false);
    },
  };
}
