import { useEffect, useMemo, useState } from "preact/hooks";
import { onPlayerChange } from "../../../account/player";
import { type FeedState, followMatch, type MatchFeed } from "../../../net/match/feed";
import { explain } from "../../../net/problems";
import type { Match } from "../../../net/types";
import { notify } from "../../../ui/notices";
import { useVisible } from "../../../ui/useVisible";
import type { PartyFeed } from "../feed";
import { nameOf, type Party } from "../party";

const ASK_AGAIN_MS = 1000;

export interface FollowedMatch extends FeedState {
  feed: MatchFeed;
  /** The match, with its players as the party knows them. */
  named: Match | null;
}

/**
 * Follows a match of the latest round, from when its tab is first in view: the server takes a
 * player's reading as a sign that they are there.
 */
export function useMatch(
  party: Party,
  partyFeed: PartyFeed,
  id: string | null,
): FollowedMatch | undefined {
  const visible = useVisible();
  const [wanted, setWanted] = useState<string | null>(null);
  if (wanted !== id && (visible || !id)) setWanted(id);
  const [latest, setLatest] = useState<{ id: string; feed: MatchFeed; state: FeedState }>();

  useEffect(() => {
    if (!wanted) return;
    const feed = followMatch(wanted, (problem) => notify(explain(problem)));
    const show = () => setLatest({ id: wanted, feed, state: feed.state.read() });
    const stops = [feed.state.subscribe(show), onPlayerChange(feed.changePlayer), feed.stop];
    return () => {
      for (const stop of stops) stop();
    };
  }, [wanted]);

  const followed = latest?.id === id ? latest : undefined;
  const { match, failure } = followed?.state ?? {};
  useEffect(() => {
    if (failure?.code !== "not_found") return;
    // A round's matches are made after it begins. Reading the party makes any that are missing.
    partyFeed.refresh();
    const timer = setTimeout(() => followed?.feed.refresh(), ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [failure]);

  const named = useMemo(() => (match ? withPartyNames(match, party) : null), [match, party]);
  return followed && { ...followed.state, feed: followed.feed, named };
}

function withPartyNames(match: Match, { tables, players }: Party): Match {
  const table = tables.find((each) => each.match === match.id);
  const seats = match.seats.map((seat, at) => {
    const player = table && players[table.seats[at] as number];
    return player
      ? { ...seat, nickname: player.nickname ?? nameOf(player), avatar: player.avatar }
      : seat;
  });
  return { ...match, seats };
}
