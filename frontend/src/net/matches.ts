import { type Answer, api } from "./api";
import type { Match } from "./types";

/** What a match is played with, and what "Invite another" repeats. */
export type MatchSettings = Pick<Match, "game" | "kind" | "best_of" | "move_seconds">;

export function isOver({ status }: Match): boolean {
  return status === "finished" || status === "expired";
}

/** Whether the viewer has an opponent in this match whom they could play again. */
export function allowsRematch({ you, seats, gone, same_player }: Match): boolean {
  return you !== null && seats.length > 1 && gone.length === 0 && !same_player;
}

export function matchPath(id: string): string {
  return `/m/${id}`;
}

export function createMatch(settings: MatchSettings): Promise<Answer<Match>> {
  const { game, kind, best_of, move_seconds } = settings;
  return api("POST /matches", { body: { game, kind, best_of, move_seconds } });
}

export function requestRematch(id: string): Promise<Answer<Match>> {
  const body = { even_if_expired: true };
  return api("POST /matches/{id}/rematch", { path: { id }, body, retry: true });
}
