import { newId } from "../../lib/save";
import { type Answer, api } from "../api";
import { insist } from "../insist";
import type { Match } from "../types";

const REMATCH_TRIED_MS = 10_000;

/** What a match is played with, and what "Invite another" repeats. */
export type MatchSettings = Pick<Match, "game" | "kind" | "best_of" | "move_seconds">;

export function isOver({ status }: Match): boolean {
  return status === "finished" || status === "expired";
}

/** Over for good. While the server doubts its clock, a match may only look expired. */
export function isSettled(match: Match): boolean {
  return isOver(match) && !match.clock_doubted;
}

/** Whether the viewer has an opponent in this match whom they could play again. */
export function allowsRematch({ you, seats, gone, same_player, clock_doubted }: Match): boolean {
  return you !== null && seats.length > 1 && gone.length === 0 && !same_player && !clock_doubted;
}

export function matchPath(id: string): string {
  return `/m/${id}`;
}

export function createMatch(settings: MatchSettings): Promise<Answer<Match>> {
  const { game, kind, best_of, move_seconds } = settings;
  const body = { game, kind, best_of, move_seconds, id: newId() };
  return api("POST /matches", { body, retry: true });
}

/** A clocked rematch's offer lapses in a minute, and taking it up starts a clock. */
export function requestRematch({ id, move_seconds }: Match): Promise<Answer<Match>> {
  const input = { path: { id }, body: { even_if_expired: true }, retry: !move_seconds };
  const until = Date.now() + (move_seconds ? REMATCH_TRIED_MS : 0);
  return insist(
    (limitMs) => api("POST /matches/{id}/rematch", { ...input, limitMs }),
    () => Date.now() < until,
  );
}
