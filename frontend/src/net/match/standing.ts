import { isolate } from "../../lib/isolate";
import computer from "../../text/en/computer";
import words from "../../text/en/match";
import type { Match } from "../types";
import {
  abandonedSeat,
  forfeitedBy,
  isInvitee,
  isMyTurn,
  isOfferByName,
  noShowOf,
  wasInterrupted,
} from "./match";

export type Seat = 0 | 1;

/** The viewer's seat first. An onlooker sits behind the host, and never behind the computer. */
export function sidesOf({ you, seats }: Match): [near: Seat, far: Seat] {
  return you === 1 || seats[0]?.computer ? [1, 0] : [0, 1];
}

/** A seat's name, to stand alone or to begin a sentence. */
export function nameOf({ seats, rated, invitee }: Match, seat: number): string {
  if (!seats[seat] && invitee) return isolate(invitee.nickname ?? words.nameless(seat + 1));
  if (!seats[seat]) return rated ? words.opponent : words.friend;
  if (seats[seat].computer) return computer.name;
  return isolate(seats[seat].nickname ?? words.nameless(seat + 1));
}

/** The same, further on in a sentence. */
export function mentionOf(match: Match, seat: number): string {
  return match.seats[seat]?.computer ? computer.mention : nameOf(match, seat);
}

/** A seat's name, or "You" for the viewer. */
export function labelOf(match: Match, seat: number): string {
  return seat === match.you ? words.you : nameOf(match, seat);
}

export function opposingSeat(match: Match): Seat {
  return isInvitee(match) ? 0 : sidesOf(match)[1];
}

export function opponentOf(match: Match): string {
  return nameOf(match, opposingSeat(match));
}

/** What the player chose it by: a live room, a challenge, a rated game or a party. */
export function describeKind({ rated, party, kind }: Match): string {
  return words.kinds[rated ? "rated" : party ? "party" : kind];
}

/** "Ana against Bo". */
export function describeSides(match: Match): string {
  const first = match.seats[0]?.computer ? 1 : 0;
  return words.against(nameOf(match, first), mentionOf(match, 1 - first));
}

/** How a match stands, in a few words. */
export function describeStanding(match: Match): string {
  const { status, winner, you, seats } = match;
  const { standing } = words;
  if (match.clock_doubted) return standing.onHold;
  if (wasInterrupted(match)) return standing.interrupted;
  if (isMyTurn(match)) return standing.yourTurn;
  if (abandonedSeat(match) !== undefined) return describeEnding(match).title;
  if (match.invited) return describeInvitation(match);
  if (status === "waiting") return describeWait(match);
  if (match.declined) return standing.declined;
  if (noShowOf(match) !== null) return standing.unplayed;
  if (status === "expired") return wasCalledOff(match) ? standing.calledOff : standing.expired;
  if (status === "playing") {
    const [near, far] = sidesOf(match);
    return standing.waitingFor(mentionOf(match, seats[near]?.to_move ? near : far));
  }
  if (typeof winner !== "number") return standing.draw;
  if (typeof match.timed_out === "number") {
    if (you === null) return standing.wonOnTime(nameOf(match, winner));
    return winner === you ? standing.youWonOnTime : standing.youLostOnTime;
  }
  return winner === you ? standing.youWon : standing.won(nameOf(match, winner));
}

/** "Ana invites you to play", to someone who may take the free seat. */
export function describeInvitation(match: Match): string {
  const kind = match.is_rematch ? "rematch" : match.reserved ? "offer" : "title";
  return words.invitation[kind](nameOf(match, 0));
}

/** What the button says that leads from the table back to where the host waits. */
export function lobbyLabel(match: Match): string {
  return words.lobby[isOfferByName(match) ? "toOffer" : "sendLink"];
}

function describeWait(match: Match): string {
  if (match.is_rematch) return words.lobby.rematchTitle;
  const { waitingFor, waitingForFriend } = words.standing;
  return match.invitee ? waitingFor(opponentOf(match)) : waitingForFriend;
}

/** For a table of results: how this seat gave the match away, if it did. */
export function describeForfeit(match: Match, seat: number): string | undefined {
  if (match.status !== "finished" || forfeitedBy(match) !== seat) return undefined;
  return words.forfeit[match.resigned === null ? "timedOut" : "resigned"];
}

/** Why a match goes no further: it is over, or a player has left it. */
export function describeEnding(match: Match): { title: string; text?: string } {
  const { closed, result } = words;
  const { status, resigned, timed_out, you } = match;
  const joined = match.seats.length > 1;
  if (match.clock_doubted) return { title: closed.onHoldTitle, text: closed.onHold };
  if (wasInterrupted(match)) {
    const text = match.rated ? `${closed.interrupted} ${closed.unrated}` : closed.interrupted;
    return { title: closed.interruptedTitle, text };
  }
  if (status === "finished") {
    const title = describeStanding(match);
    if (typeof timed_out === "number") {
      const name = nameOf(match, timed_out);
      return { title, text: timed_out === you ? result.youTimedOut : result.timedOut(name) };
    }
    if (resigned === null) return { title };
    const text = resigned === you ? result.youResigned : result.resigned(nameOf(match, resigned));
    return { title, text };
  }
  if (status !== "expired") {
    return { title: you === null ? closed.playerLeft : closed.opponentLeft, text: closed.left };
  }
  const noShow = noShowOf(match);
  if (noShow !== null) return { title: closed.unplayedTitle, text: describeNoShow(match, noShow) };
  const offerEnding = !joined && describeOfferEnding(match);
  if (offerEnding) return offerEnding;
  if (!wasCalledOff(match)) {
    const unjoined = match.is_rematch && you !== null ? closed.offerLapsed : closed.unjoined;
    return { title: closed.expiredTitle, text: joined ? closed.unfinished : unjoined };
  }
  const reason = match.same_player ? closed.samePlayer : joined ? closed.left : closed.calledOff;
  return { title: closed.calledOffTitle, text: reason };
}

/** What became of an offer that nobody joined, where that says more than it would of a link. */
function describeOfferEnding(match: Match): { title: string; text?: string } | undefined {
  const { closed } = words;
  const { declined, invitee, is_rematch, same_player, resigned } = match;
  const [name, received] = [opponentOf(match), isInvitee(match)];
  if (declined) {
    const text = invitee ? closed[received ? "youDeclined" : "declinedBy"](name) : undefined;
    return { title: closed.declinedTitle, text };
  }
  if (!invitee || same_player) return undefined;
  if (resigned !== null) {
    return received ? { title: closed.calledOffTitle, text: closed.withdrawnBy(name) } : undefined;
  }
  if (received) return { title: closed.lapsedTitle, text: closed.youMissed(name) };
  return is_rematch ? undefined : { title: closed.lapsedTitle, text: closed.unanswered(name) };
}

function describeNoShow(match: Match, seat: number): string {
  const { closed } = words;
  if (seat !== match.you) return closed.noShow(nameOf(match, seat));
  return match.rated && !match.reserved
    ? `${closed.youNoShow} ${closed.queueWait}`
    : closed.youNoShow;
}

function wasCalledOff({ resigned, same_player }: Match): boolean {
  return resigned !== null || same_player;
}

/** The score between the viewer and this opponent as the match began, or as it ended. */
export function describeRunningScore(match: Match): string | undefined {
  const { running_score: score, you, status, gone } = match;
  if (!score || you === null || gone.length > 0) return undefined;
  const [mine, theirs] = you === 0 ? score.wins : [score.wins[1], score.wins[0]];
  const finished = status === "finished";
  // After their first match, the score would only repeat its result.
  if (mine + theirs + score.draws <= Number(finished)) return undefined;
  const { before, after, figures } = words.runningScore;
  return `${finished ? after : before} ${figures(mine, opponentOf(match), theirs, score.draws)}`;
}
