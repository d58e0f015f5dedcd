import "./SeatFace.css";
import { ReactionBubble } from "../../../features/online/room/Reactions";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { classes } from "../../../ui/classes";

/** A player's counter on the board: the viewer's says "You", and any other has an initial. */
export function SeatFace({ match, seat }: { match: Match; seat: number }) {
  const mine = match.you === seat;
  const initial = match.seats[seat]?.nickname?.match(/[\p{L}\p{N}]\p{M}*/u)?.[0] ?? "?";
  return (
    <span class={classes("seat-face", mine && "mine")} aria-hidden={!mine}>
      {mine ? words.you : initial}
      <ReactionBubble match={match} seat={seat} />
    </span>
  );
}
