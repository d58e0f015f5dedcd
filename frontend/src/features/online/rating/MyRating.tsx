import { usePlayer } from "../../../account/player";
import { signInPath } from "../../../account/returnPath";
import { ProblemState } from "../../../net/ProblemState";
import type { Data } from "../../../net/types";
import words from "../../../text/en/rating";
import { formatNumber } from "../../../text/format";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Loading } from "../../../ui/State";
import { Tiles } from "../../../ui/Tiles";
import { TrendLine } from "../../../ui/TrendLine";
import { ANYONE_PATH, COMPUTER_PATH } from "../requests";
import { START_RATING } from "./ratingChange";
import { useMyRating } from "./useMyRating";

const PROVISIONAL_MATCHES = 10;

/** The player's rating and its chart, or what signing in would add. */
export function MyRating() {
  const { mine } = words;
  const player = usePlayer();
  const { data, problem, retry } = useMyRating();
  const guest = player === null || player?.guest;
  return (
    <section class="panel stack">
      <h2 class="my-rating-title">
        {player && !guest && <Avatar nickname={player.nickname} avatar={player.avatar} />}
        {mine.title}
      </h2>
      {guest && <p>{mine.guest}</p>}
      {data && <Figures {...data} />}
      {problem && (
        <ProblemState heading="h3" title={mine.failed} problem={problem} onRetry={retry} />
      )}
      {player && !guest && !data && !problem && <Loading />}
      <div class="actions">
        <Button kind="primary" href={ANYONE_PATH}>
          {mine.play}
        </Button>
        {player && !guest && <Button href={COMPUTER_PATH}>{mine.playComputer}</Button>}
        {guest && <Button href={signInPath()}>{mine.signIn}</Button>}
      </div>
    </section>
  );
}

function Figures({ rating, matches, provisional, history, standing }: Data<"GET /me/rating">) {
  const { mine } = words;
  const due = PROVISIONAL_MATCHES - matches;
  const later = history.map((point) => point.rating);
  const ratings = later.length === matches ? [START_RATING, ...later] : later;
  return (
    <>
      <Tiles
        figures={[
          [mine.rating, String(rating)],
          [mine.matches, formatNumber(matches)],
          [mine.rank, standing ? formatNumber(standing.rank) : "–"],
        ]}
      />
      {ratings.length > 1 && <RatingChart ratings={ratings} />}
      {provisional && <p class="muted">{due > 0 ? mine.provisional(due) : mine.tooLight}</p>}
      {!provisional && !standing && <p class="muted">{mine.unlisted}</p>}
    </>
  );
}

const STEPS = [10, 25, 50, 100, 250];
const MOST_STEPS = 4;

/** Round figures for the lines across the chart, from just under the ratings to just over. */
function linesFor(ratings: readonly number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => most - least <= each * MOST_STEPS) ?? 250;
  const from = Math.floor(least / step);
  const to = Math.max(Math.ceil(most / step), from + 1);
  return Array.from({ length: to - from + 1 }, (_, n) => (from + n) * step);
}

/** A rating after each of two or more matches, oldest first. */
function RatingChart({ ratings }: { ratings: readonly number[] }) {
  const lines = linesFor(ratings);
  const [bottom, top] = [Math.min(...lines), Math.max(...lines)];
  const heightOf = (rating: number) => 4 + (80 * (top - rating)) / (top - bottom);
  const last = ratings.length - 1;
  const [first = 0, latest = 0] = [ratings[0], ratings[last]];
  const told = words.chart.told(last, first, latest, Math.min(...ratings), Math.max(...ratings));
  return (
    <div class="chart trend rating-chart" role="img" aria-label={told}>
      <TrendLine
        marks={lines.map((line) => ({ label: String(line), height: heightOf(line) }))}
        heights={ratings.map(heightOf)}
        from={words.chart.ago(last)}
        to={words.chart.now}
      />
    </div>
  );
}
