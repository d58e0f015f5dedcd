import computerWords from "../../../text/en/computer";
import words from "../../../text/en/history";
import { formatHalves } from "../../../text/format";
import { ComputerAvatar } from "../../../ui/ComputerAvatar";
import { formatDate, HistoryRow } from "../../../ui/HistoryRow";
import { Icon, icons } from "../../../ui/Icon";
import type { HistoryKind } from "../../contract";
import type { Outcome } from "../play/computer/ladder";
import { namesAgainst } from "../play/narration";
import { namedReviewLink, reviewLink, withNames } from "../review/link";
import { type BySeat, leader, otherSeat, SEATS } from "../rules";
import { parseMoves } from "../rules/moves";
import { isPart } from "../saves/partialMatches";
import { OpponentName } from "../view/OpponentName";
import { Portrait } from "../view/Portrait";
import { accuracyOf } from "./accuracy";
import { judgementOf } from "./judging";
import { earnsStars, Stars, starsOf } from "./Stars";
import { gamesOf, type PastGame, type PastSeries, summaryOf } from "./series";

const ENDED: Record<NonNullable<PastSeries["ending"]>, Outcome | undefined> = {
  resigned: "lost",
  "opponent-resigned": "won",
  abandoned: undefined,
  "timed-out": "lost",
  "opponent-timed-out": "won",
  expired: undefined,
};

/** A game of Knucklebones, or a match with each of its games beneath it. */
export function SeriesEntry({ series }: { series: PastSeries }) {
  const { ending, bestOf } = series;
  const games = gamesOf(series);
  const only = bestOf === 1 ? games[0] : undefined;
  const stars = earnsStars(series) && starsOf(games);
  const date = formatDate(series.at);
  const about = [series.party ? words.modes.party : words.kinds[kindOfSeries(series)], date];
  return (
    <>
      <HistoryRow
        href={only && linkTo(series, only)}
        face={faceOf(series)}
        title={
          <>
            <bdi translate={!series.name && !series.names}>{nameOf(series)}</bdi>{" "}
            {stars && <Stars earned={stars} />}
          </>
        }
        about={[...about, only?.hinted && words.hinted]}
        {...(ending
          ? {
              result: isPart(series.id) ? words.unfinished : words.endings[ending],
              outcome: ENDED[ending],
            }
          : resultOf(series, only?.scores ?? summaryOf(series).points))}
        accuracy={accuracies(series, games)}
      />
      {!only && games.length > 0 && (
        <ol class="history-parts">
          {games.map((game, n) => (
            <li key={n}>
              <HistoryRow
                href={linkTo(series, game)}
                title={words.game(n + 1)}
                about={[
                  formatDate(game.at) !== date && formatDate(game.at),
                  game.hinted && words.hinted,
                ]}
                {...(game.over ? resultOf(series, game.scores) : { result: words.unfinished })}
                accuracy={accuracies(series, [game])}
              />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function faceOf({ opponent, computer }: PastSeries) {
  if (computer) return <ComputerAvatar />;
  const human = opponent === "local" || opponent === "online";
  return human ? <Icon path={icons.knucklebones} /> : <Portrait rung={opponent} />;
}

function nameOf({ opponent, name, names, computer }: PastSeries) {
  if (computer) return computerWords.name;
  if (opponent === "local") return words.against(...namesAgainst(opponent, names));
  return opponent === "online" ? name || words.nameless : <OpponentName rung={opponent} />;
}

function resultOf({ opponent, seat, names }: PastSeries, figures: BySeat<number>) {
  const winner = leader(figures);
  const side = opponent === "local" ? (winner ?? seat) : seat;
  const score = [side, otherSeat(side)].map((each) => formatHalves(figures[each])).join("–");
  if (opponent === "local" && winner !== null) {
    return { result: `${words.wonBy(namesAgainst(opponent, names)[winner])} ${score}` };
  }
  const outcome: Outcome = winner === null ? "drawn" : winner === seat ? "won" : "lost";
  return { result: `${words.outcomes[outcome]} ${score}`, outcome };
}

/** The player's, or both sides' where two shared the device. */
function accuracies({ opponent, seat }: PastSeries, games: readonly PastGame[]) {
  if (games.length === 0) return undefined;
  return (opponent === "local" ? SEATS : [seat]).map((side) => {
    const judged = games.map((game) => judgementOf(game, side));
    return judged.every((each) => each !== undefined) ? accuracyOf(judged) : undefined;
  });
}

function linkTo(series: PastSeries, { first, moves, seat }: PastGame): string {
  const game = { first, moves: parseMoves(moves) };
  if (series.computer) return reviewLink(game, seat, "computer");
  if (series.opponent !== "online") {
    return withNames(reviewLink(game, seat, series.opponent), { names: series.names });
  }
  const name = series.name ?? "";
  return namedReviewLink(game, seat, { names: seat ? [name, ""] : ["", name] });
}

export function kindOfSeries({ bestOf, opponent }: PastSeries): HistoryKind {
  if (opponent === "local" || opponent === "online") return opponent;
  return bestOf > 1 ? "ladder" : "free";
}
