import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lastPlayer } from "../../../lib/saves/player";
import { useStore } from "../../../lib/store";
import { serverNow } from "../../../net/clock";
import { isInvitee, isMyTurn } from "../../../net/match/match";
import type { Match } from "../../../net/types";
import words from "../../../text/en/friends";
import matchWords from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { useNow } from "../../../ui/clock";
import { useKeys } from "../../../ui/keys";
import { tablePath } from "../requests";
import { lastWaiting } from "../saves/waiting";
import { fetchAwaiting } from "./myMatches";
import { compareUrgency } from "./order";
import { ownWaiting } from "./waitingForMe";
import "./NextGame.css";

interface Props {
  match: Match;
  /** Brass, where nothing else on the screen is. */
  primary?: boolean;
  /** What has its place while there is no next game, if not the link to My matches. */
  children?: ComponentChildren;
}

/** Once the player has no move to make in a challenge, leads to the next match that waits for them. */
export function NextGame({ match, primary, children }: Props) {
  useStore(lastWaiting);
  const now = useNow(serverNow);

  const waiting = (isFree(match) ? (ownWaiting()?.matches ?? []) : [])
    .filter(({ id, deadline = Infinity }) => id !== match.id && deadline > now)
    .sort(compareUrgency);
  const path = waiting[0] && tablePath(waiting[0]);
  useKeys({ n: path ? () => location.assign(path) : undefined });

  if (!path) {
    return (
      children ?? (
        <Button class="way-on" href="/friends">
          {matchWords.myMatches}
        </Button>
      )
    );
  }
  return (
    <Button class="way-on" kind={primary ? "primary" : "plain"} href={path} shortcut="N">
      {words.next.game}{" "}
      <span class="next-count" role="img" aria-label={words.next.waiting(waiting.length)}>
        {waiting.length}
      </span>
    </Button>
  );
}

/** Reads what waits as a turn of a challenge ends: the player may have moved on another device. */
export function useReadAfterTurn(match: Match): void {
  const free = isFree(match);
  // As the page opens, the badge does the reading, if the browser knows who is here.
  const due = useRef(!lastPlayer.read().player);
  useEffect(() => {
    if (free && due.current && !document.hidden) void fetchAwaiting();
    due.current = !free;
  }, [free]);
}

function isFree(match: Match): boolean {
  const concerned = match.you !== null || isInvitee(match);
  return match.kind === "challenge" && concerned && !isMyTurn(match);
}
