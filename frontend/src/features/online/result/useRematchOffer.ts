import { useEffect, useState } from "preact/hooks";
import type { RematchOffer } from "../../../games/contract";
import { followMatch } from "../../../net/match/feed";
import { opponentOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { announce } from "../../../ui/notices";
import { fetchAwaiting } from "../list/myMatches";

/**
 * Says so while the opponent waits in a rematch, and keeps the badge in step. `rematch` alone may
 * be lapsed, or one's own.
 */
export function useRematchOffer(match: Match): RematchOffer | undefined {
  const id = match.you === null ? null : match.rematch;
  const [offered, setOffered] = useState<Match | null>(null);
  const sentence = words.invitation.rematch(opponentOf(match));

  useEffect(() => {
    if (!id) return;
    const feed = followMatch(id, () => {});
    let shown = false;
    feed.state.subscribe(() => {
      const offer = feed.state.read().match;
      if (offer?.invited === false) feed.stop();
      if (!offer || offer.invited === shown) return;
      shown = offer.invited;
      setOffered(shown ? offer : null);
      if (shown) announce(sentence);
      void fetchAwaiting();
    });
    return () => {
      feed.stop();
      setOffered(null);
    };
  }, [id]);

  if (!offered) return undefined;
  return { sentence, lapsing: offered.move_seconds ? offered : undefined };
}
