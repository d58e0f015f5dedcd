import { useEffect } from "preact/hooks";
import { api } from "../../../net/api";
import type { Match } from "../../../net/types";
import { matchNotes, noteMatch } from "../saves/notes";

/**
 * Once its tab is in view, tells the server that the player has seen a `shown` result.
 * `onFirstSight` is called if this browser had not shown it before.
 */
export function useResultSeen(match: Match, shown: boolean, onFirstSight?: () => void): void {
  const { id, status, you, unseen } = match;
  useEffect(() => {
    if (!shown || status !== "finished" || you === null) return;
    function see(): void {
      if (document.hidden) return;
      if (unseen) void api("POST /matches/{id}/seen", { path: { id }, retry: true });
      if (matchNotes.read()[id]?.resultSeen) return;
      noteMatch(match, { resultSeen: true });
      onFirstSight?.();
    }
    see();
    document.addEventListener("visibilitychange", see);
    return () => document.removeEventListener("visibilitychange", see);
  }, [id, status, you, unseen]);
}
