import { useRef } from "preact/hooks";
import { type Answer, api } from "../net/api";
import { isPassing } from "../net/problems";
import { startClub } from "./actions";
import type { ListedClub } from "./types";

/**
 * Starts a club, once. Each request founds another, so after a lost answer the player's list is
 * searched first, for a club of that name that was not among their `clubs`.
 */
export function useStartClub(clubs: readonly ListedClub[]) {
  const unanswered = useRef<{ name: string; before: readonly ListedClub[] } | null>(null);

  async function start(name: string): Promise<Answer<ListedClub>> {
    if (unanswered.current?.name === name) {
      const { data, problem } = await findNew(name, unanswered.current.before);
      if (problem) return { problem };
      unanswered.current = null;
      if (data) return { data };
    }
    const answer = await startClub(name);
    if (!answer.problem || !isPassing(answer.problem)) return answer;
    const { data } = await findNew(name, clubs);
    if (data) return { data };
    unanswered.current = { name, before: clubs };
    return answer;
  }

  return start;
}

async function findNew(
  name: string,
  before: readonly ListedClub[],
): Promise<Answer<ListedClub | undefined>> {
  const { data, problem } = await api("GET /me/clubs");
  if (problem) return { problem };
  const isNew = (club: ListedClub) => before.every(({ id }) => id !== club.id);
  return { data: data.clubs.find((club) => club.name === name && isNew(club)) };
}
