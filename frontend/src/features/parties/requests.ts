import { newId } from "../../lib/saves/save";
import { api } from "../../net/api";
import { explain, type Problem } from "../../net/problems";
import type { Input } from "../../net/types";
import words from "../../text/en/party";
import { partyPath } from "./party";

export type PartySettings = Omit<NonNullable<Input<"POST /parties">["body"]>, "id">;

/**
 * Opens a party and goes there, or returns its problem. On success it settles only if the host
 * comes back, so a button stays busy while the page leaves and opens no second party.
 */
export async function openParty(
  settings: PartySettings,
  plays: boolean,
): Promise<Problem | undefined> {
  const body = { ...settings, id: newId() };
  const { data, problem } = await api("POST /parties", { body, retry: true });
  if (problem) return problem;
  // If this fails, the lobby offers the host a seat.
  if (plays) await api("POST /parties/{id}/join", { path: { id: data.id }, retry: true });
  location.assign(partyPath(data.id));
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  return undefined;
}

/** The usual sentences for these refusals speak of a match or a club. */
export function explainForParty(problem: Problem): string {
  const own: Partial<Record<Problem["code"], string>> = words.refusals;
  return own[problem.code] ?? explain(problem);
}
