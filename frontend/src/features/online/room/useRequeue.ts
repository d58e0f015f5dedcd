import { useEffect, useRef } from "preact/hooks";
import { noShowOf } from "../../../net/match/match";
import type { Match } from "../../../net/types";
import { ANYONE_AGAIN_PATH } from "../requests";

/** Sends a player back to the queue if their opponent fails to begin while they sit waiting. */
export function useRequeue(match: Match): void {
  const waited = useRef(false);
  useEffect(() => {
    const { rated, you, status } = match;
    const stoodUp = rated && you !== null && noShowOf(match) === 1 - you;
    if (stoodUp && waited.current) location.replace(ANYONE_AGAIN_PATH);
    waited.current = status === "playing";
  }, [match]);
}
