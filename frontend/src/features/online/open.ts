import type { Answer } from "../../net/api";
import { matchPath } from "../../net/match/match";
import type { Problem } from "../../net/problems";
import type { Match } from "../../net/types";
import { watchIfClocked } from "./clocked";
import { noteMatch } from "./saves/notes";

/**
 * Goes to the match that a request gives, or returns its problem. On success it settles only if
 * the player comes back, so a button stays busy while the page leaves and makes no second match.
 */
export async function openMatch(request: Promise<Answer<Match>>): Promise<Problem | undefined> {
  const { data, problem } = await request;
  if (problem) return problem;
  noteMatch(data);
  watchIfClocked(data);
  location.assign(matchPath(data.id));
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  return undefined;
}
