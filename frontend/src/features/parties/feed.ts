import type { LastPlayer } from "../../lib/saves/player";
import type { Store } from "../../lib/store";
import { type ApiResult, api } from "../../net/api";
import { type Followed, isReadForPresentPlayer, keepView } from "../../net/following";
import { startPolling } from "../../net/polling";
import type { Problem } from "../../net/problems";
import { resendUntilAnswered } from "../../net/resendUntilAnswered";
import { checkSocket, isConnected, listen, type Notice, type PartyNotice } from "../../net/socket";
import type { Input } from "../../net/types";
import { type Hearing, hearingOf, LULL_MS, paceOf } from "./pace";
import { isAtPlay, isOver, isSeated, mySeat, type Party } from "./party";

/** How soon a party that has yet to load is asked for again, or a throw sent again. */
const AGAIN_MS = 1000;
/** A socket that hears everything also hears the matches at this many tables, from the top. */
const FEATURED_TABLES = 3;

export type PartyMove = NonNullable<Input<"PUT /parties/{id}/turns/{round}">["body"]>;
export type PartyState = Followed<"party", PartyMove>;

/** All that a page knows of how a party stays current, by a socket or else by polling. */
export interface PartyFeed {
  state: Store<PartyState>;
  join(): Promise<Problem | undefined>;
  /** Leaving, for one's own seat. */
  remove(seat: number): Promise<Problem | undefined>;
  begin(round: number): Promise<Problem | undefined>;
  finish(): Promise<Problem | undefined>;
  lock(locked: boolean): Promise<Problem | undefined>;
  /** Sends a throw or a bank until it is answered. A second move in that time is ignored. */
  move(move: PartyMove): void;
  refresh(): void;
  /** Reads the party again, and first drops all that a player who has left saw or sent. */
  changePlayer(now: LastPlayer["player"], before: LastPlayer["player"]): void;
  stop(): void;
}

/** What each of a party's screens is given. */
export interface PartyProps {
  party: Party;
  feed: PartyFeed;
}

interface Options {
  /** Follows the play without a seat, as a television or an onlooker does. */
  screen?: boolean;
  /** Hears of a move that did not count. */
  onRefused?(problem: Problem): void;
}

/** Whether the view is that of the player who is here now, and so may enter their saves. */
export function isForPresentPlayer({ party, readFor }: PartyState): boolean {
  return isReadForPresentPlayer(party, readFor);
}

export function followParty(id: string, { screen = false, onRefused }: Options = {}): PartyFeed {
  const kept = keepView<"party", PartyMove>("party", { isSettled: isOver, isUrgent });
  const { state, change, show, exchange } = kept;
  const path = { id };
  const spread = screen ? 0 : Math.random();
  const ownMatches = new Set<string>();
  let stopped = false;
  let hearing: Hearing = "nothing";
  let stopListening: (() => void) | undefined;
  /** The round of the pending move, which must never be played in a later one. */
  let moveRound = 0;
  let sendings = 0;
  let questions = 0;

  /** A round may be running, or begin at any moment, for someone who is in it. */
  function isUrgent(): boolean {
    const { party } = state.read();
    if (stopped || !party || isOver(party)) return false;
    const takesPart = screen || isSeated(party);
    return isAtPlay(party) || (takesPart && kept.quietFor() < LULL_MS);
  }

  async function poll(): Promise<boolean> {
    const [before, heard] = [state.read().party, isConnected()];
    const problem = await exchange(api("GET /parties/{id}", { path, retry: false }));
    // A round that no notice told of may mean that the socket has died.
    if (heard && isConnected() && state.read().party?.round !== before?.round) checkSocket();
    return !problem;
  }

  function send(body: PartyMove): Promise<boolean> {
    const question = ++questions;
    const input = { path: { id, round: moveRound }, body, retry: false };
    const answer = resendUntilAnswered(
      (limitMs) => {
        sendings++;
        return api("PUT /parties/{id}/turns/{round}", { ...input, limitMs });
      },
      () => question === questions && state.read().pending === body && isUrgent(),
    );
    return kept.settleMove(body, answer, (problem) => {
      // A repeat is refused when the first sending arrived and play has moved on, which is no fault.
      if (sendings === 1) onRefused?.(problem);
      return problem.party ? true : poll();
    });
  }

  /** Each of these requests is harmless to repeat, and is answered with the party. */
  async function act(request: Promise<ApiResult<Party>>): Promise<Problem | undefined> {
    const problem = await exchange(request);
    if (problem && !problem.party) void poller.askNow();
    else poller.restart();
    return problem;
  }

  function hear(notice: PartyNotice): void {
    const { party: shown, pending, readFor } = state.read();
    const { version, view } = notice;
    if (notice.party !== id || !shown || version < shown.version) return;
    if (pending) {
      kept.defer(version, () => hear(notice));
    } else if (!view || view.you !== shown.you || view.host !== shown.host) {
      void poller.askNow();
    } else if (version > shown.version) {
      show(view, readFor);
      change({ failure: null });
      poller.restart();
    }
  }

  /** Only watchers are told that one game of a round has ended, and a player is not yet one. */
  function hearOfMatch({ match, view }: Notice): void {
    const ended = view?.status === "finished" || view?.status === "expired";
    if (ended && hearing === "rounds" && ownMatches.has(match)) void poller.askNow();
  }

  function brings(match: string): boolean {
    const { party } = state.read();
    if (!party) return false;
    if (ownMatches.has(match) || mySeat(party)?.match === match) return true;
    // The table of someone who has just finished may be shown before their socket is changed.
    return party.tables.slice(0, FEATURED_TABLES).some((table) => table.match === match);
  }

  function setHearing(wanted: Hearing): void {
    if (wanted === hearing) return;
    // Whoever narrows their hearing for a game of their own can miss nothing in between.
    const { party } = state.read();
    let upToDate = hearing === "everything" && party !== null && isAtPlay(party);
    // Set first, since replacing the page's socket asks every listener for its pace.
    hearing = wanted;
    const stopEarlier = stopListening;
    function onOpen(): void {
      if (upToDate) poller.restart();
      else void poller.askNow();
      upToDate = false;
    }
    const topics = { party: id, watch: wanted === "everything", brings };
    const handlers = {
      onPartyNotice: hear,
      onNotice: hearOfMatch,
      onOpen,
      onClose: poller.restart,
    };
    stopListening = wanted === "nothing" ? undefined : listen({ ...topics, ...handlers });
    // Last, so that a match's listener is not given a socket of its own in between.
    stopEarlier?.();
  }

  /** Also opens, changes or closes the socket, as the party now asks. */
  function pace(): number | null {
    const { party, pending, failure } = state.read();
    if (pending) return AGAIN_MS;
    if (!party) {
      setHearing("nothing");
      return failure?.code === "not_found" ? null : AGAIN_MS;
    }
    const match = mySeat(party)?.match;
    if (match) ownMatches.add(match);
    const viewer = { looksOn: screen, quietFor: kept.quietFor(), spread };
    setHearing(hearingOf(party, viewer, hearing));
    return paceOf(party, viewer, failure !== null || (hearing !== "nothing" && !isConnected()));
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
    join: () => act(api("POST /parties/{id}/join", { path, retry: true })),
    remove: (seat) =>
      act(api("DELETE /parties/{id}/players/{seat}", { path: { id, seat }, retry: true })),
    begin: (round) => act(api("POST /parties/{id}/rounds", { path, body: { round }, retry: true })),
    finish: () => act(api("POST /parties/{id}/finish", { path, retry: true })),
    lock: (locked) => act(api("PATCH /parties/{id}", { path, body: { locked } })),
    move(move) {
      const { party, pending } = state.read();
      if (pending || !party) return;
      moveRound = party.round;
      sendings = 0;
      change({ pending: move });
      void poller.askNow();
    },
    refresh: poller.askNow,
    changePlayer(now, before) {
      if (kept.dropIfLeft(now, before)) ownMatches.clear();
      // A new name changes no seat, and a new guest has none yet.
      const sameSeat = before ? now?.id === before.id : now?.guest;
      if (!sameSeat) void poller.askNow();
    },
    stop() {
      stopped = true;
      poller.stop();
      setHearing("nothing");
    },
  };
}
