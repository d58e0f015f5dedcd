import { startOf } from "../../../lib/days";
import type { PlayedTurn } from "../saves/turns";

/** A finished turn of Four Throws. */
export interface PastTurn {
  /** As in the save: `mode:id`. */
  readonly id: string;
  readonly at: number;
  readonly turn: PlayedTurn;
}

/** Newest first. Released saves give only a turn's day, and keep turns in the order played. */
export function pastTurns(turns: Record<string, PlayedTurn>): PastTurn[] {
  return Object.keys(turns)
    .map((id) => {
      const turn = turns[id] as PlayedTurn;
      return { id, at: turn.at ?? startOf(turn.day), turn };
    })
    .reverse()
    .sort((a, b) => b.at - a.at);
}
