import { lastPlayer } from "../lib/saves/player";
import { retryPause } from "./polling";
import type { Match, Party } from "./types";

/** After this much silence, the page asks whether its socket is still there. */
const HEARTBEAT_MS = 120_000;
const ANSWER_MS = 8000;
const LONGEST_RETRY_MS = 120_000;

export interface Notice {
  match: string;
  version: number;
  /** The match as this viewer would read it. */
  view?: Match;
}

export interface PartyNotice {
  party: string;
  version: number;
  /** The party as whoever opened the socket would read it. */
  view?: Party;
}

export interface Listener {
  /** A match to follow. Any socket also hears of the matches of whoever is signed in. */
  match?: string;
  /** A party whose rounds to hear of. */
  party?: string;
  /** Also to hear of that party's every join, throw and finish. */
  watch?: boolean;
  /** Whether that party's socket tells of this match unasked, so that it need not be replaced. */
  brings?(match: string): boolean;
  onNotice(notice: Notice): void;
  onPartyNotice?(notice: PartyNotice): void;
  /** The socket has begun to work, and whatever happened before that must be read. */
  onOpen(): void;
  onClose(): void;
}

type Topics = Pick<Listener, "match" | "party" | "watch">;

const listeners = new Set<Listener>();
const overhearing = new Set<Listener["onNotice"]>();
let watchingTab: AbortController | undefined;
let socket: WebSocket | undefined;
let followed: Topics = {};
/** It has answered. A proxy may accept a socket, and pass nothing on. */
let working = false;
let awaitingAnswer = false;
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shares the page's one socket, which follows the first match and party that are asked for. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  rearrange();
  return () => {
    if (listeners.delete(listener)) rearrange();
  };
}

/** Hears the notices of whatever socket the page has, without keeping one open. */
export function overhear(onNotice: Listener["onNotice"]): void {
  overhearing.add(onNotice);
}

/** Whether notices are arriving: of the player's own matches, or of the match that is named. */
export function isConnected(match?: string): boolean {
  return working && (match === undefined || match === followed.match || isBrought(match));
}

/** A socket keeps the cookie that it was opened with, so a new player needs a new one. */
export function reopenSocket(): void {
  failures = 0;
  drop();
  open();
}

/** For when it may have died unnoticed. If there is none, it opens one without waiting. */
export function checkSocket(): void {
  if (!socket) open();
  else if (!awaitingAnswer) {
    socket.send("ping");
    awaitAnswer();
  }
}

function rearrange(): void {
  if (listeners.size === 0) {
    watchingTab?.abort();
    watchingTab = undefined;
    drop();
  } else if (!watchingTab || !serves(wantedTopics())) {
    watchingTab ??= watchTab();
    reopenSocket();
  }
}

function wantedTopics(): Topics {
  const { party, watch } = [...listeners].find(({ party }) => party) ?? {};
  const match = [...listeners].find(({ match }) => match && !isBrought(match))?.match;
  return { party, watch, match };
}

function isBrought(match: string): boolean {
  return [...listeners].some(({ brings }) => brings?.(match));
}

/** A party's socket is not replaced just to be rid of a match, which soon ends. */
function serves({ match, party, watch }: Topics): boolean {
  if (party !== followed.party || watch !== followed.watch) return false;
  return match === followed.match || (party !== undefined && !match);
}

function watchTab(): AbortController {
  const watching = new AbortController();
  const { signal } = watching;
  const wake = () => document.hidden || checkSocket();
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", checkSocket, { signal });
  addEventListener("pageshow", wake, { signal });
  // An open socket would keep the page out of the back-forward cache.
  addEventListener("pagehide", drop, { signal });
  let { leaving } = lastPlayer.read();
  const unsubscribe = lastPlayer.subscribe(() => {
    const before = leaving;
    ({ leaving } = lastPlayer.read());
    if (leaving !== before) reopenSocket();
  });
  signal.addEventListener("abort", unsubscribe);
  return watching;
}

function open(): void {
  followed = wantedTopics();
  const { party, watch, match } = followed;
  // Only a match or a party is worth a new socket in a hidden tab.
  if (listeners.size === 0 || (document.hidden && !match && !party)) return;
  // It would carry the cookie of someone who has signed out.
  if (lastPlayer.read().leaving) return;
  const parts = [party && `party=${party}`, watch && "watch=1", match && `match=${match}`];
  const query = parts.filter(Boolean).join("&");
  try {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${query && `?${query}`}`);
  } catch {
    return; // The browser forbids sockets, so its page polls.
  }
  socket.onopen = () => socket?.send("ping");
  socket.onmessage = ({ data }) => receive(data);
  socket.onclose = lose;
  awaitAnswer();
}

function receive(text: string): void {
  const notice = parse(text);
  // A gateway sends complaints of its own when it cannot reach the server.
  if (!notice && text !== "pong") return;
  awaitingAnswer = false;
  failures = 0;
  after(HEARTBEAT_MS, checkSocket);
  if (!working) {
    working = true;
    for (const listener of [...listeners]) listener.onOpen();
  }
  if (!notice) return;
  if ("party" in notice) {
    for (const listener of [...listeners]) listener.onPartyNotice?.(notice);
    return;
  }
  for (const listener of [...listeners]) listener.onNotice(notice);
  for (const onNotice of overhearing) onNotice(notice);
}

function parse(text: string): Notice | PartyNotice | undefined {
  try {
    const notice = JSON.parse(text);
    return notice.match || notice.party ? notice : undefined;
  } catch {
    return undefined;
  }
}

function awaitAnswer(): void {
  awaitingAnswer = true;
  after(ANSWER_MS, lose);
}

function lose(): void {
  drop();
  after(retryPause(++failures, LONGEST_RETRY_MS), checkSocket);
}

function drop(): void {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }
  if (!working) return;
  working = false;
  for (const listener of [...listeners]) listener.onClose();
}

function after(milliseconds: number, act: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(act, milliseconds);
}
