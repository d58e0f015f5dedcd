import { isolate } from "../../lib/isolate";
import type { Party } from "../../net/types";
import words from "../../text/en/match";
import { partyPath } from "../online";

export { formatHalves as formatScore } from "../../text/format";
export type { Party };
export { partyPath };
export type PartyPlayer = Party["players"][number];
export type PartyTurn = NonNullable<PartyPlayer["turn"]>;

export const NEW_PARTY_PATH = "/party";
export const SCREEN_HASH = "#screen";
export const WATCH_HASH = "#watch";
/** On a link from one party to the next, whose tap is already the wish to join. */
export const JOIN_HASH = "#join";

export const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 40;
const MOST_SEATS = 80;

/** The part of a fragment that says how to show the party. A table to watch may follow it. */
export function modeIn(hash: string): string {
  return hash.replace(/&.*/, "");
}

export function partyLink({ id }: Party): string {
  return location.origin + partyPath(id);
}

export function mySeat({ players, you }: Party): PartyPlayer | undefined {
  return players.find(({ seat }) => seat === you);
}

/** A name to put in a sentence, with a stand-in for one that was erased. */
export function nameOf({ nickname, seat }: PartyPlayer): string {
  return isolate(nickname ?? words.nameless(seat + 1));
}

/** The host's name, if they have a seat and still have a name. */
export function hostName({ players, host_seat }: Party): string | undefined {
  const host = players.find(({ seat }) => seat === host_seat);
  return host?.nickname ? nameOf(host) : undefined;
}

/** Whether the viewer has a seat, and has neither left it nor been removed. */
export function isSeated(party: Party): boolean {
  return mySeat(party)?.left === false;
}

/** Those who have neither left nor been removed. */
export function present({ players }: Party): PartyPlayer[] {
  return players.filter(({ left, removed }) => !left && !removed);
}

export function isOver({ status }: Pick<Party, "status">): boolean {
  return status === "finished" || status === "expired";
}

/** Whether the viewer has a turn or a game to finish in the round that is being played. */
export function isAtPlay(party: Party): boolean {
  const me = mySeat(party);
  if (party.status !== "playing" || !me || me.left) return false;
  if (me.turn) return !me.turn.finished;
  return party.tables.some(({ match, finished }) => match === me.match && !finished);
}

export type Barrier = "removed" | "lastRound" | "locked" | "full";

/** Why the viewer could not join, or come back, if anything is in the way. */
export function barrierOf(party: Party): Barrier | undefined {
  const me = mySeat(party);
  if (me?.removed) return "removed";
  if (me && !me.left) return undefined;
  if (!me && party.round >= party.rounds) return "lastRound";
  if (!me && party.locked && !party.host) return "locked";
  const noSeat = !me && party.players.length >= MOST_SEATS;
  return noSeat || present(party).length >= MOST_PLAYERS ? "full" : undefined;
}
