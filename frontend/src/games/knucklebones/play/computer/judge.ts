// Kept out of `client.ts`, which /knucklebones loads before the first move.
import type { QuickDrop } from "../../review/quick";
import type { GameRecord } from "../../review/record";
import { send } from "./client";

/** Judges each game's drops, off the main thread. Opponents wait meanwhile, so send a few at a time. */
export function judgeGames(games: readonly GameRecord[]): Promise<QuickDrop[][]> {
  return send({ games });
}
