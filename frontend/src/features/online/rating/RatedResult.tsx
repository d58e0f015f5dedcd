import { reviewOf, seriesOf } from "../../../games/knucklebones/online/series";
import { askForReview } from "../../../games/knucklebones/play/computer/client";
import { roundedSplit } from "../../../games/knucklebones/review/review";
import { useOracle } from "../../../games/knucklebones/review/view/hooks";
import type { Game } from "../../../games/knucklebones/rules";
import { forfeitedBy } from "../../../net/match/match";
import { labelOf, nameOf, sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import common from "../../../text/en/common";
import words from "../../../text/en/rated";
import { formatNumber, formatSigned } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { FigureTable } from "../../../ui/FigureTable";
import { SignInOffer } from "../Aside";
import { RATING_PATH } from "../requests";
import { type RatingChange, ratingChangeOf } from "./ratingChange";
import "../Aside.css";
import "./RatedResult.css";

function describeChange(change: number): string {
  return change === 0 ? words.unchanged : formatSigned(change);
}

function describeCause({ cause, performance, before }: RatingChange): string {
  return words.causes[cause](performance, before);
}

/** The whole result in a line, for the table. */
export function RatedLine({ match }: { match: Match }) {
  const rated = ratingChangeOf(match);
  if (match.you === null) return null;
  if (!rated) return <p>{match.seats[match.you]?.guest ? words.guestLine : words.notRated}</p>;
  return (
    <p>
      <b>{words.line(rated.after, describeChange(rated.change))}</b> {describeCause(rated)}
    </p>
  );
}

/** A finished match from the queue: the viewer's rating, each side's play, and the dice's share. */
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
  const figure = (thousandths: number) => formatNumber(points(thousandths), 1);
  const forfeiter = forfeitedBy(match);

  return (
    <section class="panel stack rated-result">
      <h2 class={rated ? "unseen" : undefined}>{words.title}</h2>
      {rated && (
        <div>
          <p class="rated-figure">
            <a href={RATING_PATH}>{words.yourRating}</a> <b class="count">{rated.after}</b>{" "}
            <span data-sign={Math.sign(rated.change)}>{describeChange(rated.change)}</span>
          </p>
          <p>
            {describeCause(rated)} {rated.slight && words.slight}
          </p>
        </div>
      )}
      <FigureTable headings={[null, ...seats.map((seat) => labelOf(match, seat))]}>
        <tr>
          <th scope="row">{words.performance}</th>
          {seats.map((seat) => (
            <td key={seat}>
              {match.seats[seat]?.performance ?? (match.seats[seat]?.guest ? words.guest : "–")}
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">{words.gaveAway}</th>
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
              : words.luckTheirs(nameOf(match, favoured), points(split.luck))}
        </p>
        {failed ? (
          <Button onClick={retry}>{common.retry}</Button>
        ) : (
          <Button href={reviewOf(match, game)}>{words.review}</Button>
        )}
      </div>
      {match.you !== null && <SignInOffer text={words.guestOffer} />}
    </section>
  );
}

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
