import { type BySeat, type Game, isOver, leader, type Series, scores, toMove } from "../rules";
import type { SavedSeries } from "../saves/series";
import words from "../text/en/game";
import opponents from "../text/en/opponents";
import type { Mood } from "../view/Portrait";
import type { PastDrop } from "./history";
import type { Slot } from "./slot";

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
export function statusOf({ rival, die }: SavedSeries, series: Series, { start }: Slot): string {
  if (!series.current) return "";
  const { status } = words;
  const seat = toMove(series.current);
  const name = namesAgainst(rival)[seat];
  const single = start ? status.trial : status.free;
  const stage = series.bestOf > 1 ? status.game(series.finished.length + 1, series.bestOf) : single;
  if (rival === "local") return `${stage} ${status.named(name, die)}`;
  return `${stage} ${seat === 0 ? status.yours(die) : status.theirs(name, die)}`;
}
