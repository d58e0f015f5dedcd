import { newId } from "../../lib/saves/save";
import { type ApiResult, api } from "../../net/api";
import type { Problem } from "../../net/problems";
import { resendUntilAnswered } from "../../net/resendUntilAnswered";
import type { Match } from "../../net/types";
import { watchIfClocked } from "./clockedMatches";
import { noteMatch } from "./saves/notes";

/**
 * Goes to the match that a request gives, or returns its problem. On success it settles only if
 * the player comes back, so a button stays busy while the page leaves and makes no second match.
 */
export async function openMatch(request: Promise<ApiResult<Match>>): Promise<Problem | undefined> {
  const { data, problem } = await request;
  if (problem) return problem;
  noteMatch(data);
  watchIfClocked(data);
  location.assign(matchPath(data.id));
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  return undefined;
}

export const ANYONE_PATH = "/anyone";
/** The queue, for someone whose opponent has just failed to begin. */
export const ANYONE_AGAIN_PATH = `${ANYONE_PATH}#again`;
/** The queue, for someone who would rather play the computer than wait. */
export const COMPUTER_PATH = `${ANYONE_PATH}#computer`;
export const RATING_PATH = "/rating";

const REMATCH_TRIED_MS = 10_000;

export function matchPath(id: string): string {
  return `/m/${id}`;
}

export function partyPath(id: string): string {
  return `/p/${id}`;
}

interface Place {
  id: string;
  party?: string | null;
}

/** Where to play a match. A party's is played on the party's page, which leads to the next round. */
export function tablePath({ id, party }: Place): string {
  return party ? partyPath(party) : matchPath(id);
}

export function isOnThisPage(match: Place): boolean {
  return [matchPath(match.id), tablePath(match)].some((path) => location.pathname.startsWith(path));
}

export function createMatch(settings: MatchSettings): Promise<ApiResult<Match>> {
  const { game, kind, best_of, move_seconds } = settings;
  const body = { game, kind, best_of, move_seconds, id: newId() };
  return api("POST /matches", { body, retry: true });
}

/** A clocked rematch's offer lapses in a minute, and taking it up starts a clock. */
export function requestRematch({ id, move_seconds }: Match): Promise<ApiResult<Match>> {
  const input = { path: { id }, body: { even_if_expired: true }, retry: !move_seconds };
  const until = Date.now() + (move_seconds ? REMATCH_TRIED_MS : 0);
  return resendUntilAnswered(
    (limitMs) => api("POST /matches/{id}/rematch", { ...input, limitMs }),
    () => Date.now() < until,
  );
}

/** What a match is played with, and what "Invite another" repeats. */
export type MatchSettings = Pick<Match, "game" | "kind" | "best_of" | "move_seconds">;
