import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../../lib/store";
import { isForPresentPlayer, type MatchFeed, type MatchMove } from "../../../net/match/feed";
import {
  abandonedSeat,
  forfeitedBy,
  isInvitee,
  isMyTurn,
  noShowOf,
} from "../../../net/match/match";
import {
  describeInvitation,
  describeSides,
  describeStanding,
  opponentOf,
} from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import { tabPath } from "../../../shell/Navigation";
import { useTitle } from "../../../shell/useTitle";
import words from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { useFocusRescue } from "../../../ui/focus";
import { notify } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { useHash } from "../../../ui/useHash";
import { watchIfClocked } from "../clockedMatches";
import { ONLINE_GAMES } from "../games";
import { useReadAfterTurn } from "../list/NextGame";
import { updateWaiting } from "../list/waitingForMe";
import { Invitation } from "../lobby/Invitation";
import { Lobby } from "../lobby/Lobby";
import { recordMatch } from "../recordMatch";
import { ANYONE_AGAIN_PATH, ANYONE_PATH, partyPath } from "../requests";
import { MatchResultPage } from "../result/Result";
import { matchNotes, noteMatch } from "../saves/notes";
import { Full, Lapsed } from "./Closed";
import { GameTable } from "./GameTable";
import "./MatchRoom.css";

const WATCHING = "#watch";

interface Props {
  match: Match;
  pending: MatchMove | null;
  feed: MatchFeed;
}

/** Chooses what a match shows this visitor: invitation, lobby, table, result, or a closed door. */
export function MatchRoom({ match, pending, feed }: Props) {
  const { status, you } = match;
  const { tally, watchable } = ONLINE_GAMES[match.game];
  const linkedToWatch = useHash() === WATCHING;
  const [watching, setWatching] = useState(false);
  // The table outlasts the last move, so that both players see it land.
  const [atTable, setAtTable] = useState(() => opensOnTable(match));
  const admitted =
    you !== null || (watchable && (watching || linkedToWatch || Boolean(match.party)));
  const abandoned = abandonedSeat(match) !== undefined;
  if (status === "playing" && admitted && !atTable) setAtTable(true);

  useArrival(match);
  useRequeue(match);
  useReadAfterTurn(match);
  useFocusRescue([status, admitted, atTable, abandoned].join());
  const followed = useStore(feed.state);
  // Before the table is painted, so that whoever sees it and leaves is called back.
  useLayoutEffect(() => watchIfClocked(match), [match]);
  useEffect(() => {
    if (followed.match !== match || !isForPresentPlayer(followed)) return;
    if (match.you !== null) noteMatch(match);
    recordMatch(match);
    updateWaiting(match);
  }, [match, followed.readFor]);
  useTitle(titleOf(match));
  useLayoutEffect(() => void tabPath.update(() => (match.rated ? ANYONE_PATH : "")), [match.rated]);

  function watch(): void {
    history.replaceState(history.state, "", WATCHING);
    setWatching(true);
  }

  if (status === "expired" || abandoned) {
    const played = match.seats.length > 1 || (!isInvitee(match) && tally(match).some(Boolean));
    return played ? <MatchResultPage match={match} feed={feed} /> : <Lapsed match={match} />;
  }
  if (status === "finished" && (forfeitedBy(match) !== null || !atTable || !admitted)) {
    return <MatchResultPage match={match} feed={feed} />;
  }
  if (status === "waiting" && you === null && (match.invited || !match.reserved)) {
    return <Invitation match={match} feed={feed} />;
  }
  if (!admitted) return <Full match={match} onWatch={watchable ? watch : undefined} />;
  if (status === "waiting" && you !== null && !atTable) {
    return <Lobby match={match} feed={feed} onPlay={() => setAtTable(true)} />;
  }
  return (
    <GameTable
      match={match}
      pending={pending}
      feed={feed}
      onLeave={() => setAtTable(false)}
      extra={match.party && <Button href={partyPath(match.party)}>{words.party.go}</Button>}
    />
  );
}

/** A turn that was begun resumes, and a last drop that was missed is shown before the result. */
function opensOnTable(match: Match): boolean {
  const note = matchNotes.read()[match.id];
  if (match.status !== "finished") return isMyTurn(match) && note?.rolled === true;
  return Boolean(ONLINE_GAMES[match.game].tellsResult) && match.you !== null && !note?.resultSeen;
}

function titleOf(match: Match): string {
  if (match.you !== null || match.status === "expired") return describeStanding(match);
  return match.status === "waiting" ? describeInvitation(match) : describeSides(match);
}

/** Tells the host that the other seat has just been taken. */
function useArrival(match: Match): void {
  const alone = useRef(false);
  useEffect(() => {
    if (alone.current && match.seats.length > 1) {
      notify(words.joined(opponentOf(match)));
      play("score");
    }
    alone.current = match.you !== null && match.seats.length === 1;
  }, [match]);
}

/** Sends a player back to the queue if their opponent fails to begin while they sit waiting. */
function useRequeue(match: Match): void {
  const waited = useRef(false);
  useEffect(() => {
    const { rated, you, status } = match;
    const stoodUp = rated && you !== null && noShowOf(match) === 1 - you;
    if (stoodUp && waited.current) location.replace(ANYONE_AGAIN_PATH);
    waited.current = status === "playing";
  }, [match]);
}
