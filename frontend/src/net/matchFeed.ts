import { createStore, type Store } from "../lib/store";
import { type Answer, api } from "./api";
import { listeningPace, PACES, pollingPace } from "./matchPace";
import { startPolling } from "./polling";
import { isPassing, type Problem } from "./problems";
import { checkSocket, isHearing, listen, type Notice } from "./socket";
import type { Input, Match } from "./types";

export type MatchMove = NonNullable<Input<"PUT /matches/{id}/moves">["body"]>;

export interface Followed {
  match: Match | null;
  /** The move that the server has yet to answer. */
  pending: MatchMove | null;
  /** Why the latest exchange failed, if it did. */
  trouble: Problem | null;
}

/** All that a page knows of how a match stays current, by a socket or else by polling. */
export interface MatchFeed {
  state: Store<Followed>;
  /** Sends a move until it is answered. A second move in that time is ignored. */
  move(move: MatchMove): void;
  join(): Promise<Problem | undefined>;
  resign(): Promise<Problem | undefined>;
  /** Unlike resigning, it is refused if it would be a loss. */
  callOff(): Promise<Problem | undefined>;
  refresh(): void;
  stop(): void;
}

export function followMatch(id: string, onRefused: (problem: Problem) => void): MatchFeed {
  const state = createStore<Followed>({ match: null, pending: null, trouble: null });
  const path = { id };
  let changedAt = 0;
  let exchanges = 0;
  let sendings = 0;
  let stopListening: (() => void) | undefined;
  /** The latest notice to arrive while a move was unanswered. */
  let held: Notice | undefined;

  function change(news: Partial<Followed>): void {
    // Most polls change nothing, and must not redraw the table.
    const fields = Object.keys(news) as (keyof Followed)[];
    if (fields.every((field) => news[field] === state.read()[field])) return;
    state.update((followed) => ({ ...followed, ...news }));
  }

  function show(match: Match): void {
    if (match.version !== state.read().match?.version) changedAt = Date.now();
    change({ match });
  }

  /** Takes the match from an answer or a refusal, unless a later one came in the meantime. */
  async function exchange(request: Promise<Answer<Match>>): Promise<Problem | undefined> {
    const before = state.read().match;
    const turn = ++exchanges;
    const { data, problem } = await request;
    const news = data ?? problem.match;
    const shown = state.read().match;
    if (news && (!shown || supersedes(news, shown, shown !== before))) show(news);
    if (problem?.code === "not_found") change({ match: null, pending: null });
    if (turn === exchanges) {
      const troubled = problem && (isUnanswered(problem) || !state.read().match);
      change({ trouble: troubled ? problem : null });
    }
    return problem;
  }

  async function poll(): Promise<boolean> {
    const before = state.read().match;
    const answer = api("GET /matches/{id}", { path, retry: false });
    const problem = await exchange(answer);
    // News that no notice brought may mean that the socket has died.
    const { match } = state.read();
    const unannounced = match === (await answer).data && match?.version !== before?.version;
    if (unannounced && isHearing()) checkSocket();
    return !problem;
  }

  function hear(notice: Notice): void {
    const { match: shown, pending } = state.read();
    const { version, view } = notice;
    if (notice.match !== id || !shown) return;
    if (pending) {
      if (version >= (held?.version ?? 0)) held = notice;
    } else if (!view || view.you !== shown.you) {
      void poller.askNow();
    } else if (version > shown.version) {
      show(view);
      change({ trouble: null });
      poller.restart();
    } else if (version === shown.version && JSON.stringify(view) !== JSON.stringify(shown)) {
      void poller.askNow();
    }
  }

  /** Listens for as long as the match is worth asking about. */
  function pace(): number | null {
    const { match, pending, trouble } = state.read();
    if (pending) return PACES.live;
    if (!match) return trouble?.code === "not_found" ? null : PACES.attentive;
    const quietFor = Date.now() - changedAt;
    const usual = pollingPace(match, quietFor);
    setListening(usual !== null);
    const heard = isHearing(match.you !== null || match.invited ? undefined : id);
    return heard && !trouble ? listeningPace(match, quietFor) : usual;
  }

  function setListening(wanted: boolean): void {
    if (wanted === (stopListening !== undefined)) return;
    stopListening?.();
    const { askNow: onOpen, restart: onClose } = poller;
    stopListening = wanted ? listen({ match: id, onNotice: hear, onOpen, onClose }) : undefined;
  }

  async function send(body: MatchMove): Promise<boolean> {
    sendings++;
    const problem = await exchange(api("PUT /matches/{id}/moves", { path, body, retry: false }));
    if (problem && isUnanswered(problem)) return false;
    if (state.read().pending !== body) return true;
    change({ pending: null });
    if (held) hear(held);
    held = undefined;
    if (!problem) return true;
    // A repeat is refused when the first sending arrived and play has moved on, which is no fault.
    if (sendings === 1) onRefused(problem);
    return problem.match ? true : poll();
  }

  async function act(request: Promise<Answer<Match>>): Promise<Problem | undefined> {
    const problem = await exchange(request);
    void poller.askNow();
    return problem;
  }

  const poller = startPolling({
    ask() {
      const { pending } = state.read();
      return pending ? send(pending) : poll();
    },
    pace,
  });

  return {
    state,
    move(move) {
      if (state.read().pending) return;
      sendings = 0;
      change({ pending: move });
      void poller.askNow();
    },
    join: () => act(api("POST /matches/{id}/join", { path, retry: true })),
    resign: () => act(api("POST /matches/{id}/resign", { path, retry: true })),
    callOff: () => act(api("POST /matches/{id}/call-off", { path, retry: true })),
    refresh: poller.askNow,
    stop() {
      poller.stop();
      setListening(false);
    },
  };
}

function isUnanswered(problem: Problem): boolean {
  return isPassing(problem) || problem.code === "slow_down";
}

/** Versions order one caller's views. A change of seat, a name or an expiry may not raise them. */
function supersedes(news: Match, shown: Match, overtaken: boolean): boolean {
  if (news.you !== shown.you) return news.you !== null || !overtaken;
  return news.version > shown.version || (news.version === shown.version && !overtaken);
}
