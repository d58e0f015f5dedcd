import { useRef } from "preact/hooks";
import { newId } from "../../lib/save";
import type { Answer } from "../../net/api";
import { startClub } from "./actions";
import type { Club } from "./types";

/** Starts a club, once: until it is answered, each try for a name has the same id. */
export function useStartClub() {
  const ids = useRef(new Map<string, string>()).current;

  return async function start(name: string): Promise<Answer<Club>> {
    const id = ids.get(name) ?? newId();
    ids.set(name, id);
    const answer = await startClub(name, id);
    if (answer.data) ids.delete(name);
    return answer;
  };
}
