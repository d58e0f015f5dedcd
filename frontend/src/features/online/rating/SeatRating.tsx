import type { Match } from "../../../net/types";
import words from "../../../text/en/rated";

/** Under a name in a match from the queue: a rating or "Guest", and whether the viewer's counts. */
export function SeatRating({ match, seat }: { match: Match; seat: number }) {
  const { rating, guest } = match.seats[seat] ?? {};
  const say = words.seat[seat === match.you ? "mine" : "theirs"];
  return (
    <small class="seat-rating">
      {rating ? say.rated(rating) : guest ? say.guest : say.unrated}
    </small>
  );
}
