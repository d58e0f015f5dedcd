import { chooseColumn, type Opponent } from "../../../oracle/choice";
import { mean } from "../../../oracle/testing/grade";
import {
  FACES,
  type Game,
  isOver,
  leader,
  newGame,
  play,
  positionOf,
  SEATS,
  type Seat,
  scores,
  toMove,
} from "../../../rules";
import { pick, seededRandom } from "../random";

export interface Duel {
  /** The challenger's share of the points, from 0 to 1. */
  readonly share: number;
  /** Half the width of the share's 95% interval. */
  readonly margin: number;
  readonly shareRollingFirst: number;
  readonly shareRollingSecond: number;
  /** The most dice that any game took. */
  readonly longest: number;
}

/** The challenger is seat 0. */
export function playGame(challenger: Opponent, holder: Opponent, first: Seat, seed: number): Game {
  const dice = seededRandom(seed);
  const ties = seededRandom(~seed);
  let game = newGame(first);
  while (!isOver(game)) {
    const die = pick(FACES, dice);
    const think = toMove(game) === 0 ? challenger : holder;
    game = play(game, { die, column: chooseColumn(think(positionOf(game, die)), ties) });
  }
  return game;
}

/** Plays each run of dice twice, with the first roll swapped, so that luck largely cancels. */
export function duel(challenger: Opponent, holder: Opponent, pairs: number, seed: number): Duel {
  const seeds = seededRandom(seed);
  let longest = 0;
  const results = Array.from({ length: pairs }, () => {
    const diceSeed = seeds() * 2 ** 32;
    const [first = 0, second = 0] = SEATS.map((seat) => {
      const game = playGame(challenger, holder, seat, diceSeed);
      longest = Math.max(longest, game.moves.length);
      return 1 - (leader(scores(game)) ?? 0.5);
    });
    return { first, second, both: (first + second) / 2 };
  });

  const share = mean(results.map(({ both }) => both));
  // The two games of a pair are not independent, so the pair is the sample.
  const variance = mean(results.map(({ both }) => (both - share) ** 2));
  return {
    share,
    margin: 1.96 * Math.sqrt(variance / pairs),
    shareRollingFirst: mean(results.map(({ first }) => first)),
    shareRollingSecond: mean(results.map(({ second }) => second)),
    longest,
  };
}
