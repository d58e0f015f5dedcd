import { signInPath } from "../../../account/returnPath";
import type { Match } from "../../../net/types";
import words from "../../../text/en/rated";
import { formatSigned } from "../../../text/format";
import { SignInOffer } from "../Aside";
import { RATING_PATH } from "../requests";
import { type RatingChange, ratingChangeOf, START_RATING } from "./ratingChange";
import "./RatedResult.css";

function Change({ change }: RatingChange) {
  return (
    <span class="rating-change" data-sign={Math.sign(change)}>
      {change === 0 ? words.unchanged : formatSigned(change)}
    </span>
  );
}

function describeCause({ cause, performance, before }: RatingChange): string {
  return words.causes[cause](performance, before);
}

/** What the match did to the viewer's rating, in a line for the table. */
export function RatedLine({ match }: { match: Match }) {
  const rated = ratingChangeOf(match);
  if (match.you === null) return null;
  if (rated) {
    return (
      <p class="rated-line">
        {words.rating} <b class="count">{rated.after}</b> <Change {...rated} />
      </p>
    );
  }
  if (!match.seats[match.you]?.guest) return <p>{words.notRated}</p>;
  return (
    <p>
      <a href={signInPath()}>{words.guestLine}</a>
    </p>
  );
}

/** The same, writ large on the result's felt. */
export function RatedFigure({ match }: { match: Match }) {
  const rated = ratingChangeOf(match);
  return (
    rated && (
      <p class="rated-figure">
        <a href={RATING_PATH}>{words.yourRating}</a> <b class="count">{rated.after}</b>{" "}
        <Change {...rated} />
      </p>
    )
  );
}

/** Why the viewer's rating moved, or what an account would add. The lesson is in the review. */
export function RatedResult({ match }: { match: Match }) {
  const rated = ratingChangeOf(match);
  if (!rated) return <SignInOffer text={words.guestOffer} />;
  return (
    <p class="panel">
      {describeCause(rated)} {rated.slight && words.slight}
    </p>
  );
}

/** Under a name in a match from the queue: a rating or "Guest", and whether the viewer's counts. */
export function SeatRating({ match, seat }: { match: Match; seat: number }) {
  const { rating, guest, computer } = match.seats[seat] ?? {};
  const say = words.seat[seat === match.you ? "mine" : "theirs"];
  if (computer) {
    const { rating: matched } = match.seats[1 - seat] ?? {};
    return <small class="seat-rating">{words.seat.computer(matched ?? START_RATING)}</small>;
  }
  return (
    <small class="seat-rating">
      {rating ? say.rated(rating) : guest ? say.guest : say.unrated}
    </small>
  );
}
