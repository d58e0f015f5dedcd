import { signInPath } from "../../../account/returnPath";
import { reviewOf, seriesOf } from "../../../games/knucklebones/online/series";
import { askForReview } from "../../../games/knucklebones/play/computer/client";
import { roundedSplit } from "../../../games/knucklebones/review/review";
import { useOracle } from "../../../games/knucklebones/review/view/hooks";
import type { Game } from "../../../games/knucklebones/rules";
import { forfeitedBy } from "../../../net/match/match";
import { labelOf, mentionOf, sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import common from "../../../text/en/common";
import words from "../../../text/en/rated";
import { formatNumber, formatSigned } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { FigureTable } from "../../../ui/FigureTable";
import { SignInOffer } from "../Aside";
import { RATING_PATH } from "../requests";
import { type RatingChange, ratingChangeOf, START_RATING } from "./ratingChange";
import "../Aside.css";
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

/** A finished match from the queue: why the viewer's rating moved, and what decided the game. */
export function RatedResult({ match }: { match: Match }) {
  const { finished, current } = seriesOf(match);
  const game = (finished[0] ?? current) as Game;
  const { first, moves } = game;
  const { found, failed, retry } = useOracle(match.id, () => askForReview({ first, moves }));
  const split = found && roundedSplit(found);
  const rated = ratingChangeOf(match);

  const seats = sidesOf(match);
  const favoured = split && split.luck < 0 ? 1 : 0;
  const points = (thousandths: number) => Math.abs(thousandths) / 10;
  const figure = (lost: number) => (lost ? "−" : "") + formatNumber(points(lost), 1);
  const forfeiter = forfeitedBy(match);

  return (
    <section class="panel stack rated-result">
      <h2>{words.title}</h2>
      {rated && (
        <p>
          {describeCause(rated)} {rated.slight && words.slight}
        </p>
      )}
      {match.you !== null && <SignInOffer text={words.guestOffer} />}
      <FigureTable headings={[words.winChance, ...seats.map((seat) => labelOf(match, seat))]}>
        <tr>
          <th scope="row">{words.drops}</th>
          {seats.map((seat) => (
            <td key={seat}>{split ? figure(seat === 0 ? split.mine : split.theirs) : "…"}</td>
          ))}
        </tr>
        {forfeiter !== null && (
          <tr>
            <th scope="row">{words.forfeited[match.resigned === null ? "onTime" : "resigned"]}</th>
            {seats.map((seat) => (
              <td key={seat}>
                {seat !== forfeiter
                  ? "–"
                  : split
                    ? figure(seat === 0 ? split.end : 1000 - split.end)
                    : "…"}
              </td>
            ))}
          </tr>
        )}
      </FigureTable>
      <div class="match-aside">
        <p class="muted" role="status">
          {!split
            ? words[failed ? "reviewFailed" : "reviewing"]
            : favoured === match.you
              ? words.luckMine(points(split.luck))
              : words.luckTheirs(mentionOf(match, favoured), points(split.luck))}
        </p>
        {failed ? (
          <Button onClick={retry}>{common.retry}</Button>
        ) : (
          <Button href={reviewOf(match, game)}>{words.review}</Button>
        )}
      </div>
    </section>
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
