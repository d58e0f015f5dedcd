import { useEffect, useMemo } from "preact/hooks";
import { useSeatHolder } from "../features/online/room/useSeatHolder";
import { Unknown } from "../features/parties/Closed";
import { followParty } from "../features/parties/feed";
import { PartyRoom } from "../features/parties/PartyRoom";
import { modeIn, mySeat, SCREEN_HASH, WATCH_HASH } from "../features/parties/party";
import { explainForParty } from "../features/parties/requests";
import { prerendering } from "../lib/prerendering";
import { useStore } from "../lib/store";
import { ProblemState } from "../net/ProblemState";
import type { Problem } from "../net/problems";
import { Trouble } from "../net/Trouble";
import type { Meta } from "../shell/Frame";
import words from "../text/en/party";
import { notify } from "../ui/notices";
import { Loading } from "../ui/State";
import { useArrival, useHash } from "../ui/useHash";

export const meta = (): Meta => ({ ...words, card: "invitation", unlisted: true, crowded: true });

/** Served for every `/p/{id}`. */
export default function PartyLink() {
  useArrival(); // The television goes on to the next party without loading a page.
  if (prerendering) return <Loading />;
  // A message's full stop or bracket often sticks to the end of a link.
  const id = /^\/p\/([\w-]+)/.exec(location.pathname)?.[1];
  return id ? <Followed key={id} id={id} /> : <Unknown />;
}

function Followed({ id }: { id: string }) {
  const screen = [SCREEN_HASH, WATCH_HASH].includes(modeIn(useHash()));
  const feed = useMemo(() => followParty(id, { screen, onRefused }), [id, screen]);
  useEffect(() => feed.stop, [feed]);
  const { party, pending, failure } = useStore(feed.state);
  useSeatHolder(party !== null && (party.you !== null || party.host), feed.changePlayer);

  if (party) {
    return (
      <>
        <PartyRoom party={party} feed={feed} />
        <Trouble failure={failure} pending={pending} />
      </>
    );
  }
  if (!failure) return <Loading />;
  if (failure.code === "not_found") return <Unknown />;
  return (
    <ProblemState
      heading="h1"
      title={words.closed.failed}
      problem={failure}
      onRetry={feed.refresh}
    />
  );
}

/** The page itself tells of a removal, and of a throw that came too late. */
function onRefused(problem: Problem): void {
  if (problem.party && mySeat(problem.party)?.removed) return;
  if (problem.code !== "finished" && problem.code !== "stale") notify(explainForParty(problem));
}
