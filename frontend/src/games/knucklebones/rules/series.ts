import {
  type BySeat,
  type Game,
  isOver,
  leader,
  type Move,
  newGame,
  otherSeat,
  play,
  type Seat,
  scores,
} from "./game";
import type { ColumnIndex, Face } from "./tray";

export type BestOf = 1 | 3 | 5;

export interface Series {
  readonly bestOf: BestOf;
  readonly finished: readonly Game[];
  /** The game in play, which may have no move yet; null once the series is over. */
  readonly current: Game | null;
  /** One for a win and a half for a draw. */
  readonly points: BySeat<number>;
}

export function newSeries(bestOf: BestOf, first: Seat = 0): Series {
  return { bestOf, finished: [], current: newGame(first), points: [0, 0] };
}

/** Throws a RangeError if the series is over or the column is full. */
export function playSeries(series: Series, move: Move): Series {
  if (!series.current) throw new RangeError("The series is over.");
  const game = play(series.current, move);
  if (!isOver(game)) return { ...series, current: game };

  const finished = [...series.finished, game];
  const winner = leader(scores(game));
  const won = (seat: Seat) => (winner === null ? 0.5 : Number(winner === seat));
  const points = [series.points[0] + won(0), series.points[1] + won(1)] as const;
  const gamesLeft = series.bestOf - finished.length;
  const decided = gamesLeft === 0 || Math.abs(points[0] - points[1]) > gamesLeft;
  return { ...series, finished, points, current: decided ? null : newGame(otherSeat(game.first)) };
}

/**
 * Each drop takes the next die, on through the series's games; dice beyond the last drop are unused.
 * Throws a RangeError if a drop is illegal or has no die.
 */
export function replaySeries(
  bestOf: BestOf,
  dice: readonly Face[],
  drops: readonly ColumnIndex[],
  first: Seat = 0,
): Series {
  return drops.reduce(
    (series, column, index) => {
      const die = dice[index];
      if (die === undefined) throw new RangeError(`Drop ${index + 1} has no die.`);
      return playSeries(series, { die, column });
    },
    newSeries(bestOf, first),
  );
}
