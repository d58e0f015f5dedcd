import { servedTurn } from "../../../games/four-throws/rules";
import { OF_A_PARTY, recordedTurn, recordTurn } from "../../../games/four-throws/saves/turns";
import { recordMatch } from "../../../games/knucklebones/online/record";
import { playedGames } from "../../../games/knucklebones/saves/games";
import { dayAt } from "../../../lib/days";
import { api } from "../../../net/api";
import { serverNow } from "../../../net/clock";
import { isSettled } from "../../../net/match/match";
import type { Match } from "../../../net/types";
import { mySeat, type Party, type PartyPlayer } from "../party";

type Play = Pick<PartyPlayer, "turn" | "match">;

interface Circumstances {
  /** The page is showing the latest round, and so reads its match itself. */
  inRound: boolean;
  /** Whether the party was read for the player who is here now. */
  isStillHere(): boolean;
}

/** The plays that this page has dealt with, so that none is asked for twice. */
const handled = new Set<string>();
/** One pass at a time, which keeps the rounds in order. */
let passes = Promise.resolve();

/** Puts the player's finished turns and games into History, also those that the page never showed. */
export function recordParty(party: Party, circumstances: Circumstances): Promise<void> {
  passes = passes.then(() => recordRounds(party, circumstances));
  return passes;
}

async function recordRounds(party: Party, { inRound, isStillHere }: Circumstances): Promise<void> {
  const me = mySeat(party);
  if (!me || !isStillHere()) return;
  for (let round = me.since; round <= party.round; round++) {
    const id = playId(party, round);
    const latest = round === party.round;
    const scored = typeof me.scores[round - 1] === "number";
    if (!scored || handled.has(id) || recordedTurn("match", id)) continue;
    if (latest && inRound && me.match) continue;
    const play = latest ? me : await fetchPlay(party, round);
    if (play && (await recordPlay(id, play, isStillHere))) handled.add(id);
  }
}

/** Keeps the player's game of the latest round, which the page has read already. */
export function recordGame(party: Party, match: Match): void {
  if (keepGame(match)) handled.add(playId(party, party.round));
}

/** A guest who signs in may bring a second seat's turns to one History. */
function playId({ id, you }: Party, round: number): string {
  return `${OF_A_PARTY}${id}/${round}/${you}`;
}

async function fetchPlay({ id, you }: Party, round: number): Promise<Play | undefined> {
  const { data } = await api("GET /parties/{id}/rounds/{round}", { path: { id, round } });
  return data?.players.find(({ seat }) => seat === you);
}

/** Says whether it is done with. */
async function recordPlay(
  id: string,
  { turn, match }: Play,
  isStillHere: () => boolean,
): Promise<boolean> {
  if (match && !(match in playedGames.read())) {
    const { data } = await api("GET /matches/{id}", { path: { id: match } });
    return data !== undefined && isStillHere() && keepGame(data);
  }
  if (!isStillHere()) return false;
  const untouched = turn?.timed_out && turn.holds.length === 0;
  if (turn && !untouched) recordTurn("match", id, dayAt(serverNow()), servedTurn(turn));
  return true;
}

function keepGame(match: Match): boolean {
  const due = match.you !== null && isSettled(match);
  if (due) recordMatch(match);
  return due;
}
