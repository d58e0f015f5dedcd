import { useEffect, useRef, useState } from "preact/hooks";
import { currentPlayer, namedAccount, usePlayer } from "../../account/player";
import { newId } from "../../lib/saves/save";
import { type ApiResult, api } from "../../net/api";
import { refetchQueries, useGet } from "../../net/useGet";
import { useListener } from "../../ui/useListener";
import type { Club } from "./club";
import { noteMembership, useHasClubs } from "./membership";

function startClub(name: string, id: string): Promise<ApiResult<Club>> {
  return entering(api("POST /clubs", { body: { name, id }, retry: true }));
}

export function joinClub(invitation: string): Promise<ApiResult<Club>> {
  return entering(
    api("POST /invitations/{invitation}/join", { path: { invitation }, retry: true }),
  );
}

export function renameClub(id: string, name: string): Promise<ApiResult<Club>> {
  return changing(api("PATCH /clubs/{id}", { path: { id }, body: { name } }));
}

export function replaceInvitation(id: string): Promise<ApiResult<Club>> {
  return changing(api("POST /clubs/{id}/invitation", { path: { id } }));
}

export function leaveClub(id: string, player: string): Promise<ApiResult<unknown>> {
  return changing(api("DELETE /clubs/{id}/members/{player}", { path: { id, player } }));
}

/** Gives the club with the new invitation that a removal makes. */
export async function removeMember(id: string, player: string): Promise<ApiResult<Club>> {
  const { problem } = await leaveClub(id, player);
  return problem ? { problem } : api("GET /clubs/{id}", { path: { id } });
}

export function deleteClub(id: string): Promise<ApiResult<unknown>> {
  return changing(api("DELETE /clubs/{id}", { path: { id } }));
}

async function entering(request: Promise<ApiResult<Club>>): Promise<ApiResult<Club>> {
  const player = currentPlayer.read()?.id;
  const answer = await changing(request);
  if (answer.data) noteMembership(player);
  return answer;
}

/** A refusal may mean that the page is behind, and a lost answer that the change was made. */
async function changing<T>(request: Promise<ApiResult<T>>): Promise<ApiResult<T>> {
  const answer = await request;
  if (answer.problem?.code !== "offline") refreshClubs();
  return answer;
}

const TRUSTED_MS = 30_000;

export function refreshClubs(): void {
  refetchQueries("/clubs");
}

/** Members leave to play or to send the invitation, and come back to see what has changed. */
export function useRefreshOnReturn(): void {
  const askedAt = useRef(Date.now());
  function refresh(): void {
    askedAt.current = Date.now();
    if (navigator.onLine) refreshClubs();
  }
  useListener("pageshow", ({ persisted }) => persisted && refresh());
  useListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - askedAt.current > TRUSTED_MS) refresh();
  });
}

/** Starts a club, once: until it is answered, each try for a name has the same id. */
export function useStartClub() {
  const ids = useRef(new Map<string, string>()).current;

  return async function start(name: string): Promise<ApiResult<Club>> {
    const id = ids.get(name) ?? newId();
    ids.set(name, id);
    const answer = await startClub(name, id);
    if (answer.data) ids.delete(name);
    return answer;
  };
}

/** The clubs of whoever is signed in, with that player's id as `viewer`. */
export function useMyClubs() {
  const viewer = namedAccount(usePlayer())?.id;
  const { data, ...getting } = useGet("GET /me/clubs", undefined, viewer !== undefined);
  useRefreshOnReturn();
  return { ...getting, viewer, clubs: data?.clubs };
}

/**
 * The player's own club with this invitation: null if there is none, and undefined until that is
 * known. Members follow the link in their chat again, and must not be told that their club is full.
 */
export function useJoinedBy(invitation: string, name: string, player: string) {
  const hasClubs = useHasClubs();
  const [club, setClub] = useState<Club | null>();
  useEffect(() => {
    if (hasClubs) void findOwn(invitation, name).then(setClub);
    else setClub(null);
  }, [invitation, name, player, hasClubs]);
  return club;
}

/** A failure finds none, which is safe: a member who joins again is only let in. */
async function findOwn(invitation: string, name: string): Promise<Club | null> {
  const mine = (await api("GET /me/clubs")).data?.clubs ?? [];
  const namesakes = mine.filter((club) => club.name === name);
  const answers = await Promise.all(
    namesakes.map(({ id }) => api("GET /clubs/{id}", { path: { id } })),
  );
  return answers.find(({ data }) => data?.invitation === invitation)?.data ?? null;
}
