import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/api";
import { useHasClubs } from "./membership";
import type { Club } from "./types";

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
