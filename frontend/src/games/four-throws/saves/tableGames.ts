import { hash as sha256 } from "@stablelib/sha256";
import * as v from "valibot";
import { bytesToHex } from "../../../lib/hex";
import { createSave } from "../../../lib/save";
import { DICE, LENGTHS, MAX_PLAYERS, MIN_PLAYERS, standingOf, type TableGame } from "../table/game";
import { holdsSchema, rollSchema } from "./turns";

export const lineupFields = {
  names: v.pipe(v.array(v.string()), v.minLength(MIN_PLAYERS), v.maxLength(MAX_PLAYERS)),
  rounds: v.picklist(LENGTHS),
  dice: v.picklist(DICE),
};

export const tableTurnsSchema = v.array(
  v.pipe(
    v.object({
      throws: v.array(rollSchema),
      holds: holdsSchema,
      finished: v.boolean(),
      passed: v.optional(v.literal(true)),
    }),
    v.check(({ throws, holds }) => throws.length === holds.length + 1),
  ),
);

export interface FinishedTableGame extends TableGame {
  readonly at: number;
}

export const tableGamesSchema = v.record(
  v.string(),
  v.pipe(
    v.object({ ...lineupFields, turns: tableTurnsSchema, at: v.number() }),
    v.check((game) => standingOf(game).over),
  ),
);

/** Every finished table game. */
export const tableGames = createSave<Record<string, FinishedTableGame>>({
  name: "table-games",
  piecemeal: true,
  schema: tableGamesSchema,
  initial: {},
  lasting: true,
});

/** The id comes from the game itself, so that it is kept once however often its result is shown. */
function idOf({ names, turns }: TableGame): string {
  const played = JSON.stringify([names, turns.map(({ throws }) => throws)]);
  return bytesToHex(sha256(new TextEncoder().encode(played))).slice(0, 16);
}

export function recordTableGame(game: TableGame): void {
  const id = idOf(game);
  const turns = game.turns.map(({ passed: _, ...turn }) => turn);
  tableGames.update((games) =>
    id in games ? games : { ...games, [id]: { ...game, turns, at: Date.now() } },
  );
}

/** For a game whose last step was undone: it did not end that way after all. */
export function withdrawTableGame(game: TableGame): void {
  tableGames.update(({ [idOf(game)]: _, ...others }) => others);
}
