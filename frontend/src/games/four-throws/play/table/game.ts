import { type Turn, turnScore } from "../../rules";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;
export const LENGTHS = [5, 3] as const;
export const DICE = ["screen", "real"] as const;

export interface Lineup {
  readonly names: readonly string[];
  readonly rounds: (typeof LENGTHS)[number];
  readonly dice: (typeof DICE)[number];
}

export interface TableTurn extends Turn {
  /** The device has been handed on since, so the table no longer shows this turn. */
  readonly passed?: true;
}

/**
 * Every turn so far, in the order played. Only the last can be unfinished. Real dice typed in,
 * and the roll of a tie-break, are turns of one throw.
 */
export interface TableGame extends Lineup {
  readonly turns: readonly TableTurn[];
}

/** A player, as a place in `names`. */
export type Seat = number;

export interface Round {
  readonly seats: readonly Seat[];
  /** In the order of `seats`, as far as they have played. */
  readonly scores: readonly number[];
}

export interface Standing {
  readonly rounds: readonly Round[];
  readonly tieBreaks: readonly Round[];
  readonly totals: readonly number[];
  /** Whose turn it is, or once the game is over, the winner. */
  readonly seat: Seat;
  readonly over: boolean;
}

export function standingOf(game: TableGame): Standing {
  const unplaced = game.turns.filter((turn) => turn.finished).map(turnScore);
  const everyone = [...game.names.keys()];
  const played: Round[] = [];
  const totalOf = (seat: Seat) =>
    played.slice(0, game.rounds).reduce((sum, { scores }) => sum + (scores[seat] ?? 0), 0);

  let seats = everyone;
  let waiting: Seat | undefined;
  while (seats.length > 1 && waiting === undefined) {
    const scores = unplaced.splice(0, seats.length);
    played.push({ seats, scores });
    waiting = seats[scores.length];
    if (played.length === game.rounds) seats = leaders(everyone, everyone.map(totalOf));
    else if (played.length > game.rounds) seats = leaders(seats, scores);
  }
  return {
    rounds: played.slice(0, game.rounds),
    tieBreaks: played.slice(game.rounds),
    totals: everyone.map(totalOf),
    seat: waiting ?? (seats[0] as Seat),
    over: waiting === undefined,
  };
}

function leaders(seats: Seat[], scores: readonly number[]): Seat[] {
  return seats.filter((_, n) => scores[n] === Math.max(...scores));
}

export function turnInPlay({ turns }: TableGame): Turn | null {
  return turns.find((turn) => !turn.finished) ?? null;
}

/** Starts the next player's turn, or carries the one in play on. */
export function withTurn(game: TableGame, turn: Turn): TableGame {
  return { ...game, turns: [...game.turns.filter(({ finished }) => finished), turn] };
}

export function passedOn(game: TableGame): TableGame {
  const last = game.turns.length - 1;
  return {
    ...game,
    turns: game.turns.map((turn, n) => (n < last ? turn : { ...turn, passed: true })),
  };
}

export function withoutLastTurn(game: TableGame): TableGame {
  return { ...game, turns: game.turns.slice(0, -1) };
}
