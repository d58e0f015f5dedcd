import { newId } from "../../lib/saves/save";
import { api } from "../../net/api";
import { explain, type Problem } from "../../net/problems";
import type { Input } from "../../net/types";
import words from "../../text/en/party";
import { type Party, partyPath } from "./party";

type PartySettings = Omit<NonNullable<Input<"POST /parties">["body"]>, "id">;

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

/** The settings of a party like this one. A host's follows it, so that its players hear of it. */
export function settingsAfter(party: Party, game = party.game): PartySettings {
  const { id, host, rounds } = party;
  // A party that was finished early has fewer rounds than one can ask for.
  const kept = game === party.game && (rounds === 3 || rounds === 5) ? rounds : undefined;
  return { game, rounds: kept, after: host ? id : undefined };
}

/** The usual sentences for these refusals speak of a match or a club. */
export function explainForParty(problem: Problem): string {
  const own: Partial<Record<Problem["code"], string>> = words.refusals;
  return own[problem.code] ?? explain(problem);
}
