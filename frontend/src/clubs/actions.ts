import { currentPlayer } from "../account/player";
import { type Answer, api } from "../net/api";
import { refreshClubs } from "./freshness";
import { noteMembership } from "./membership";
import type { Club } from "./types";

export function startClub(name: string): Promise<Answer<Club>> {
  return entering(api("POST /clubs", { body: { name } }));
}

export function joinClub(invitation: string): Promise<Answer<Club>> {
  return entering(
    api("POST /invitations/{invitation}/join", { path: { invitation }, retry: true }),
  );
}

export function renameClub(id: string, name: string): Promise<Answer<Club>> {
  return changing(api("PATCH /clubs/{id}", { path: { id }, body: { name } }));
}

export function replaceInvitation(id: string): Promise<Answer<Club>> {
  return changing(api("POST /clubs/{id}/invitation", { path: { id } }));
}

/** Removing oneself is leaving. */
export function removeMember(id: string, player: string): Promise<Answer<unknown>> {
  return changing(api("DELETE /clubs/{id}/members/{player}", { path: { id, player } }));
}

export function deleteClub(id: string): Promise<Answer<unknown>> {
  return changing(api("DELETE /clubs/{id}", { path: { id } }));
}

async function entering(request: Promise<Answer<Club>>): Promise<Answer<Club>> {
  const player = currentPlayer.read()?.id;
  const answer = await changing(request);
  if (answer.data) noteMembership(player);
  return answer;
}

/** A refusal may mean that the page is behind, and a lost answer that the change was made. */
async function changing<T>(request: Promise<Answer<T>>): Promise<Answer<T>> {
  const answer = await request;
  if (answer.problem?.code !== "offline") refreshClubs();
  return answer;
}
