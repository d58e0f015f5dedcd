import { useEffect, useRef } from "preact/hooks";
import { onPlayerChange, refreshPlayer } from "../../../account/player";
import { lastPlayer } from "../../../account/saves/lastPlayer";
import type { MatchFeed } from "../../../net/match/feed";
import type { Match } from "../../../net/types";
import { keepSocketSignedIn } from "../list/listening";

/** Keeps a match and the account in step: a change in either is news to the other. */
export function useSeatHolder(match: Match | null, feed: MatchFeed): void {
  useEffect(keepSocketSignedIn, []);
  useEffect(() => onPlayerChange(feed.changePlayer), [feed]);

  // Reading a match is never refused. A sign-in that has ended shows as a seat that is gone.
  const seated = match !== null && match.you !== null;
  const wasSeated = useRef(seated);
  useEffect(() => {
    const { player } = lastPlayer.read();
    const surprising = seated ? player === null : wasSeated.current && player;
    if (surprising) void refreshPlayer();
    wasSeated.current = seated;
  }, [seated]);
}
