import { isolate } from "../../../lib/isolate";
import {
  type BySeat,
  type DropEffect,
  dropEffect,
  type Game,
  isOver,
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
import { NAMES } from "../view/characters";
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

/** What each seat is called. Two players may have `given` names of their own. */
export function namesAgainst(rival: SavedSeries["rival"], given?: BySeat<string>): BySeat<string> {
  if (rival !== "local") return [words.you, NAMES[rival]];
  const nameOf = (seat: Seat) => isolate(given?.[seat] || words.seats[seat]);
  return [nameOf(0), nameOf(1)];
}

/** A lead of this many points shows on an opponent's face. */
const CLEAR_LEAD = 12;

/** How the computer, in seat 1, takes what has just happened, or else how the game stands. */
export function moodOf(game: Game, latest: PastDrop | undefined): Mood {
  const [yours, mine] = scores(game);
  if (isOver(game)) return mine === yours ? "calm" : mine > yours ? "won" : "lost";
  if (latest?.removed) return latest.seat === 1 ? "pleased" : "shaken";
  if (toMove(game) === 1) return "thinking";
  if (yours - mine >= CLEAR_LEAD) return "behind";
  if (latest && latest.gained > latest.die) return "pleased";
  return mine - yours >= CLEAR_LEAD ? "ahead" : "calm";
}

/** Which game this is, and whose turn. */
export function statusOf(
  { rival, die, names }: SavedSeries,
  series: Series,
  { start }: Mode,
): string {
  if (!series.current) return "";
  const { status } = words;
  const seat = toMove(series.current);
  const name = namesAgainst(rival, names)[seat];
  const single = start ? status.trial : status.free;
  const stage = series.bestOf > 1 ? status.game(series.finished.length + 1, series.bestOf) : single;
  if (rival === "local") return `${stage} ${status.named(name, die)}`;
  return `${stage} ${seat === 0 ? status.yours(die) : status.theirs(name, die)}`;
}
