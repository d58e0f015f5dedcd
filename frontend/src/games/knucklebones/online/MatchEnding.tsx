import { isAgainstComputer } from "../../../net/match/match";
import { mentionOf, nameOf } from "../../../net/match/standing";
import computer from "../../../text/en/computer";
import matchWords from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import type { TableProps } from "../../contract";
import type { Game, Seat, Series } from "../rules";
import words from "../text/en/online";
import resultWords from "../text/en/result";
import { GameResult } from "../view/GameResult";
import { ShareMatch } from "./ShareMatch";
import { reviewOf } from "./series";
import "./MatchEnding.css";

interface Props extends TableProps {
  /** The last game, which is still on the table. */
  game: Game;
  series: Series;
}

/** Under a match's last game: who won, what it earned, and the way on. */
export function MatchEnding(props: Props) {
  const { match, game, series, feed, parts, offer, onLeave, wayOn } = props;
  const { NextGame, OfferLine, RatedLine, ReactButton, RematchButton, RivalLink } = parts;
  const { you, winner, seats, rated } = match;
  // To a player, only the heading begins with the other's name.
  const name = you === null ? nameOf : mentionOf;
  const lostToComputer = typeof winner === "number" && seats[winner]?.computer;
  // A second way on beside Rematch leaves no room for Review, which Summary has too.
  const twoWaysOn = rated && !isAgainstComputer(match);
  return (
    <GameResult
      game={game}
      series={series}
      names={[name(match, 0), name(match, 1)]}
      viewer={you as Seat | null}
      title={lostToComputer ? resultWords.game.wonBy(computer.name) : undefined}
      verdict={
        you !== null &&
        !wayOn && (
          <div class="match-ending">
            <ShareMatch match={match} />
            <div>
              {rated && <RatedLine match={match} />}
              {offer ? <OfferLine offer={offer} brief={rated} /> : <RivalLink match={match} />}
            </div>
            <ReactButton match={match} feed={feed} />
          </div>
        )
      }
    >
      {wayOn ?? (
        <>
          <RematchButton match={match} offered={Boolean(offer)} />
          {!twoWaysOn && (
            <NextGame match={match}>
              <Button href={reviewOf(match, game)}>{matchWords.result.review}</Button>
            </NextGame>
          )}
          <Button onClick={onLeave}>{words.summary}</Button>
        </>
      )}
    </GameResult>
  );
}
