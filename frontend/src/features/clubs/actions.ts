import { currentPlayer } from "../../account/player";
import { type Answer, api } from "../../net/api";
import { refreshClubs } from "./freshness";
import { noteMembership } from "./membership";
import type { Club } from "./types";

export function startClub(name: string, id: string): Promise<Answer<Club>> {
  return entering(api("POST /clubs", { body: { name, id }, retry: true }));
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

export function leaveClub(id: string, player: string): Promise<Answer<unknown>> {
  return changing(api("DELETE /clubs/{id}/members/{player}", { path: { id, player } }));
}

/** Gives the club with the new invitation that a removal makes. */
export async function removeMember(id: string, player: string): Promise<Answer<Club>> {
  const { problem } = await leaveClub(id, player);
  return problem ? { problem } : api("GET /clubs/{id}", { path: { id } });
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
