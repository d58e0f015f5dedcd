import { useLayoutEffect } from "preact/hooks";
import { prerendering } from "../lib/prerendering";
import { NOBODY, ownerFor, plainOwner } from "../lib/saves/owner";
import { type LastPlayer, lastPlayer } from "../lib/saves/player";
import { createStore, type ReadonlyStore, useStore } from "../lib/store";
import { type ApiResult, api, onSignedOut } from "../net/api";
import type { Problem } from "../net/problems";
import type { Overview, Player } from "../net/types";
import { invalidatePrivateQueries } from "../net/useGet";

/** A tab that comes back into view asks again, if it last asked this long ago. */
const TRUSTED_MS = 60_000;

/** An account with a nickname: what ranked play needs. */
export type NamedAccount = Player & { nickname: string };

/** What this browser remembers of a player, and so can show without the server. */
export type KnownPlayer = NonNullable<LastPlayer["player"]>;

type SignOutNotes = Pick<LastPlayer, "ended" | "leaving">;
type Listener = (now: Player | null, before: Player | null) => void;

const confirmed = createStore<Player | null | undefined>(undefined);
const answered = createStore<Overview | null>(null);
const failed = createStore<Problem | null>(null);
const listeners = new Set<Listener>();

/** Who is here: null for nobody, and undefined until the server has said. */
export const currentPlayer: ReadonlyStore<Player | null | undefined> = confirmed;
/** The whole of the server's latest answer, so that nobody asks again for the rest of it. */
export const latestOverview: ReadonlyStore<Overview | null> = answered;
/** Why the latest question went unanswered, if it did. */
export const playerProblem: ReadonlyStore<Problem | null> = failed;

/** An account that has just signed in here, and is being asked about its games. */
export const welcomed = createStore<string | null>(null);

/** Who this tab takes to be here. Until the server has said, that is the save's hint. */
let believed = lastPlayer.read().player;
/** The save as this tab last saw it. Any other value there is news from another tab. */
let saved = believed;
let question: Promise<ApiResult<Overview>> | undefined;
let askedAt = 0;
let checkingRefusal = false;

export function namedAccount(player: Player | null | undefined): NamedAccount | null {
  return player?.nickname && !player.guest ? (player as NamedAccount) : null;
}

/**
 * Who is here. However many components use it, a page asks once. An account shows only after its
 * welcome, so that every page keeps `SignIn` on the screen until then.
 */
export function usePlayer(): Player | null | undefined {
  useLayoutEffect(() => void askOnce(), []);
  const [player, waiting] = [useStore(confirmed), useStore(welcomed)];
  return player?.id === waiting ? null : player;
}

/** Calls `listener` on a sign-in, new name or avatar, sign-out or deletion, in any tab. */
export function onPlayerChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `usePlayer`, for code outside a component. */
export async function askOnce(): Promise<ApiResult<Player | null>> {
  if (confirmed.read() === undefined) {
    const { problem } = await (question && !failed.read() ? question : refreshPlayer());
    if (problem) return { problem };
  }
  return { data: confirmed.read() ?? null };
}

/** Asks the server who is here. */
export function refreshPlayer(): Promise<ApiResult<Overview>> {
  const before = believed;
  askedAt = Date.now();
  failed.update(() => null);
  const asked: Promise<ApiResult<Overview>> = api("GET /daily/overview").then((answer) => {
    if (question && question !== asked) return question;
    const { data, problem } = answer;
    if (problem) {
      failed.update(() => problem);
      return answer;
    }
    hearOtherTabs();
    // The answer may be older than a change that came while it was on its way.
    if (!isSame(believed, before) && !isSame(believed, data.player)) return refreshPlayer();
    if (data.player?.guest === false) setPlayer(data.player);
    else lose(data.deleted ? "deleted" : "lapsed", data.player);
    answered.update(() => data);
    return answer;
  });
  question = asked;
  return asked;
}

/** Tells every page and tab what the server has just said. For `account/` alone. */
export function setPlayer(player: Player | null, more?: SignOutNotes): void {
  notePlayer(player, more);
  believe(player);
}

/** Tells the saves, other tabs and later pages, while this page's forms stay as they are. */
export function notePlayer(player: Player | null, more?: SignOutNotes): void {
  saved = player;
  lastPlayer.update((last) => {
    if (isSame(last.player, player)) return last;
    // Version 0.1 noted no player, so its saves are those of whoever the cookie turns out to name.
    const firstWord = last.player === undefined && !lastPlayer.fault();
    const plain = firstWord && plainOwner() === NOBODY ? ownerFor(player) : plainOwner();
    return { ...last, player, ended: undefined, plainOwner: plain, ...more };
  });
}

/** No account is here. One that was is owed the reason. */
function lose(ending: LastPlayer["ended"], guest: Player | null = null): void {
  setPlayer(guest, { ended: believed?.guest === false ? ending : undefined });
}

function believe(player: Player | null): void {
  const before = believed;
  believed = player;
  if (!isSame(confirmed.read(), player)) confirmed.update(() => player);
  if (before === undefined || isSame(before, player)) return;
  invalidatePrivateQueries();
  for (const listener of listeners) listener(player, before);
}

function hearOtherTabs(): void {
  const { player } = lastPlayer.read();
  if (isSame(player, saved)) return;
  saved = player;
  // An emptied save says nothing of the cookie.
  if (player !== undefined) believe(player);
  else if (question) void refreshPlayer();
}

/** A 401 may be the late answer to an earlier player's request, and does not say why. */
async function checkRefusal(): Promise<void> {
  const refused = believed;
  if (refused === null || checkingRefusal) return;
  if (refused === undefined) return question ? undefined : setPlayer(null);
  checkingRefusal = true;
  const { problem } = await refreshPlayer();
  checkingRefusal = false;
  if (problem && believed === refused) lose("lapsed");
}

function isSame(one: Player | null | undefined, other: Player | null | undefined): boolean {
  if (!one || !other) return one === other;
  return one.id === other.id && one.nickname === other.nickname && one.avatar === other.avatar;
}

if (!prerendering) {
  onSignedOut(checkRefusal);
  lastPlayer.subscribe(hearOtherTabs);
  // Another device tells this one nothing, so a page that has asked asks again on coming back.
  addEventListener("pageshow", ({ persisted }) => persisted && question && refreshPlayer());
  document.addEventListener("visibilitychange", () => {
    const due = question && believed && Date.now() - askedAt > TRUSTED_MS;
    if (due && !document.hidden) void refreshPlayer();
  });
}
