import type { Game } from "./types";

export const CLUBS_PATH = "/clubs";

export function clubPath(id: string, game: Game = "dice"): string {
  return `/club#${id}${game === "dice" ? "" : `/${game}`}`;
}

export function readClubFragment(hash: string): { id?: string; game: Game } {
  const [, id, puzzles] = /^#([\w-]+)(\/puzzles)?/.exec(hash) ?? [];
  return { id, game: puzzles ? "puzzles" : "dice" };
}

export function invitationPath(invitation: string): string {
  return `/c/${invitation}`;
}

/** A message's full stop or bracket often sticks to the end of a link. */
export function readInvitationPath(path: string): string | undefined {
  return /^\/c\/([\w-]+)/.exec(path)?.[1];
}
