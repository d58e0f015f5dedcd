import {
  type BySeat,
  type DropEffect,
  dropEffect,
  type Game,
  isOver,
  leader,
  type Move,
  newGame,
  type Position,
  play,
  positionOf,
  type Seat,
  type Series,
  scores,
  toMove,
} from "../rules";
import { gameFrom } from "../rules/game";
import type { SavedSeries } from "../saves/series";
import words from "../text/en/game";
import opponents from "../text/en/opponents";
import type { Mood } from "../view/Portrait";
import type { Mode } from "./modes";

export interface PastDrop extends Move, DropEffect {
  readonly seat: Seat;
}

/** What each drop of a game did, from the first to the latest. */
export function historyOf({ first, moves }: Game, start?: Position): PastDrop[] {
  let game = start ? gameFrom(start) : newGame(first);
  return moves.map((move) => {
    const effect = dropEffect(positionOf(game, move.die), move.column);
    const seat = toMove(game);
    game = play(game, move);
    return { ...move, ...effect, seat };
  });
}

export function namesAgainst(rival: SavedSeries["rival"]): BySeat<string> {
  return rival === "local" ? [words.green, words.red] : [words.you, opponents.names[rival]];
}

/** How the computer, in seat 1, takes what has just happened. */
export function moodOf(game: Game, latest: PastDrop | undefined): Mood {
  if (isOver(game)) {
    const winner = leader(scores(game));
    return winner === null ? "calm" : winner === 1 ? "pleased" : "shaken";
  }
  if (latest?.removed) return latest.seat === 1 ? "pleased" : "shaken";
  return toMove(game) === 1 ? "thinking" : "calm";
}

/** Which game this is, and whose turn. */
export function statusOf({ rival, die }: SavedSeries, series: Series, { start }: Mode): string {
  if (!series.current) return "";
  const { status } = words;
  const seat = toMove(series.current);
  const name = namesAgainst(rival)[seat];
  const single = start ? status.trial : status.free;
  const stage = series.bestOf > 1 ? status.game(series.finished.length + 1, series.bestOf) : single;
  if (rival === "local") return `${stage} ${status.named(name, die)}`;
  return `${stage} ${seat === 0 ? status.yours(die) : status.theirs(name, die)}`;
}
