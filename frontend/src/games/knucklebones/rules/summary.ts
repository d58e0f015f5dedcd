import { type BestOf, type BySeat, DICE_LIMIT, leader, otherSeat, type Seat } from "./index";

export interface GameSummary {
  readonly first: Seat;
  readonly moves: string;
  readonly scores: BySeat<number>;
  /** False for the game that a series stopped in. */
  readonly over: boolean;
}

export interface SeriesSummary {
  readonly games: readonly GameSummary[];
  readonly points: BySeat<number>;
  readonly over: boolean;
}

/** By the kind of series, then by its moves: each saved one is asked for many times over. */
const known: Map<string, SeriesSummary | null>[] = [];

/**
 * What `replayMoves` would find, without building a tray for every drop, so that years of saved
 * matches are checked in a blink. Null if the moves are misspelt or cannot be played.
 */
export function summarize(bestOf: BestOf, first: Seat, moves: string): SeriesSummary | null {
  const kind = 2 * bestOf + first;
  known[kind] ??= new Map();
  if (!known[kind].has(moves)) known[kind].set(moves, trace(bestOf, first, moves));
  return known[kind].get(moves) as SeriesSummary | null;
}

function trace(bestOf: BestOf, first: Seat, moves: string): SeriesSummary | null {
  const games: GameSummary[] = [];
  const points: [number, number] = [0, 0];
  let over = false;
  for (let rest = moves; rest; ) {
    const game = !over && firstGame(games.length % 2 ? otherSeat(first) : first, rest);
    if (!game) return null;
    games.push(game);
    rest = rest.slice(game.moves.length);
    if (!game.over) break;
    const winner = leader(game.scores);
    points[winner ?? 0] += 0.5;
    points[winner ?? 1] += 0.5;
    const gamesLeft = bestOf - games.length;
    over = gamesLeft === 0 || Math.abs(points[0] - points[1]) > gamesLeft;
  }
  return { games, points, over };
}

/** For each of the six columns: its height, then how many dice it has of each face. */
const counts = new Int8Array(6 * 7);

/** Adds to a count, and gives what it was. */
function add(at: number, change: number): number {
  const before = counts[at] as number;
  counts[at] = before + change;
  return before;
}

function firstGame(first: Seat, moves: string): GameSummary | null {
  counts.fill(0);
  const scores: [number, number] = [0, 0];
  const dice: [number, number] = [0, 0];
  let at = 0;
  let over = false;
  for (let seat = first; at < moves.length && !over; seat = otherSeat(seat)) {
    const other = otherSeat(seat);
    const face = moves.charCodeAt(at++) - 48;
    const column = moves.charCodeAt(at++) - 49;
    if (!(face >= 1 && face <= 6 && column >= 0 && column <= 2)) return null;
    const mine = 7 * (3 * seat + column);
    const theirs = 7 * (3 * other + column);
    if (add(mine, 1) === 3) return null;
    scores[seat] += face * (2 * add(mine + face, 1) + 1);
    const knockedOut = counts[theirs + face] as number;
    add(theirs + face, -knockedOut);
    add(theirs, -knockedOut);
    scores[other] -= face * knockedOut * knockedOut;
    dice[other] -= knockedOut;
    over = ++dice[seat] === 9 || at === 2 * DICE_LIMIT;
  }
  return { first, moves: moves.slice(0, at), scores, over };
}
