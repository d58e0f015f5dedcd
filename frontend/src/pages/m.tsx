import { useEffect, useState } from "preact/hooks";
import { NotifyOffer } from "../features/online/notifications/NotifyOffer";
import { useCloseNotification } from "../features/online/notifications/useCloseNotification";
import { Unknown } from "../features/online/room/Closed";
import { MatchRoom } from "../features/online/room/MatchRoom";
import { useSeatHolder } from "../features/online/room/useSeatHolder";
import { prerendering } from "../lib/prerendering";
import { useStore } from "../lib/store";
import { followMatch } from "../net/match/feed";
import { ProblemState } from "../net/ProblemState";
import { explain } from "../net/problems";
import { Trouble } from "../net/Trouble";
import type { Meta } from "../shell/Frame";
import words from "../text/en/match";
import { notify } from "../ui/notices";
import { Loading } from "../ui/State";

export const meta = (): Meta => ({ ...words, card: "invitation", unlisted: true });

/** Served for every `/m/{id}`. */
export default function MatchPage() {
  if (prerendering) return <Loading />;
  // A message's full stop or bracket often sticks to the end of a link.
  const id = /^\/m\/([\w-]+)/.exec(location.pathname)?.[1];
  return id ? <Followed id={id} /> : <Unknown />;
}

function Followed({ id }: { id: string }) {
  const [feed] = useState(() => followMatch(id, (problem) => notify(explain(problem))));
  useEffect(() => feed.stop, [feed]);
  const { match, pending, failure } = useStore(feed.state);
  useSeatHolder(match !== null && match.you !== null, feed.changePlayer);
  useCloseNotification(id);

  if (match) {
    return (
      <>
        <NotifyOffer match={match} />
        <MatchRoom match={match} pending={pending} feed={feed} />
        <Trouble failure={failure} pending={pending} />
      </>
    );
  }
  if (!failure) return <Loading />;
  if (failure.code === "not_found") return <Unknown />;
  const title = words.closed.failedTitle;
  return <ProblemState heading="h1" title={title} problem={failure} onRetry={feed.refresh} />;
}
