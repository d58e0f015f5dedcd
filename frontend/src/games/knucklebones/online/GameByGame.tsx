import { isSettled } from "../../../net/match/match";
import { describeForfeit, labelOf, sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import matchWords from "../../../text/en/match";
import { FigureTable } from "../../../ui/FigureTable";
import { isOver, leader, scores } from "../rules";
import words from "../text/en/online";
import { reviewOf, seriesOf } from "./series";
import "./GameByGame.css";

export function GameByGame({ match }: { match: Match }) {
  return (
    <section class="panel stack">
      <h2>{words.games}</h2>
      <GameScores match={match} reviewed={isSettled(match)} />
    </section>
  );
}

/** Each game's score so far. `reviewed` adds links to the review, which wait for the match's end. */
export function GameScores({ match, reviewed }: { match: Match; reviewed?: boolean }) {
  const { finished, current } = seriesOf(match);
  const seats = sidesOf(match);
  const begun = current && (current.moves.length > 0 || finished.length === 0);
  return (
    <FigureTable
      class="game-scores"
      headings={[null, ...seats.map((seat) => labelOf(match, seat))]}
    >
      {(begun ? [...finished, current] : finished).map((game, index) => {
        const totals = scores(game);
        const winner = isOver(game) ? leader(totals) : null;
        return (
          <tr key={index}>
            <th scope="row">
              {words.gameNumber(index + 1)}
              {reviewed && !isOver(game) && <small>{words.unfinished}</small>}
              {reviewed && game.moves.length > 1 && (
                <a href={reviewOf(match, game)} aria-label={words.reviewGame(index + 1)}>
                  {matchWords.result.review}
                </a>
              )}
            </th>
            {seats.map((seat) => (
              <td key={seat}>{seat === winner ? <b>{totals[seat]}</b> : totals[seat]}</td>
            ))}
          </tr>
        );
      })}
      {seats.some((seat) => describeForfeit(match, seat)) && (
        <tr>
          <th scope="row">{matchWords.forfeit.title}</th>
          {seats.map((seat) => (
            <td key={seat}>{describeForfeit(match, seat) ?? "–"}</td>
          ))}
        </tr>
      )}
    </FigureTable>
  );
}
