import { hash as sha256 } from "@stablelib/sha256";
import * as v from "valibot";
import { bytesToHex } from "../../../lib/hex";
import { NOBODY, owner } from "../../../lib/saves/owner";
import { createRecordSave } from "../../../lib/saves/recordSave";
import {
  DICE,
  LENGTHS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  standingOf,
  type TableGame,
} from "../play/table/game";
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
  /** This is no game, but word that the one with this id did not end that way after all. */
  readonly undoes?: string;
}

const finishedGame = v.pipe(
  v.object({
    ...lineupFields,
    turns: tableTurnsSchema,
    at: v.number(),
    undoes: v.optional(v.string()),
  }),
  v.check((game) => game.undoes !== undefined || standingOf(game).over),
);

/** Every finished table game. */
export const tableGames = createRecordSave<FinishedTableGame>("table-games", finishedGame);

const undoingOf = (id: string): string => `${id}/undone`;

export const isUndone = (id: string, games: object): boolean => undoingOf(id) in games;

/**
 * The id comes from the game itself, so that it is kept once however often its result is shown.
 * An ending that was undone and then played again needs another.
 */
export function tableGameId({ names, turns }: TableGame, games: object): string {
  const played = JSON.stringify([names, turns.map(({ throws }) => throws)]);
  const first = bytesToHex(sha256(new TextEncoder().encode(played))).slice(0, 16);
  let id = first;
  for (let again = 2; isUndone(id, games); again++) id = `${first}-${again}`;
  return id;
}

export function recordTableGame(game: TableGame): void {
  const turns = game.turns.map(({ passed: _, ...turn }) => turn);
  tableGames.add(tableGameId(game, tableGames.read()), { ...game, turns, at: Date.now() });
}

/** For a game whose last step was undone. An account's log only grows, so it is told by a record. */
export function withdrawTableGame(game: TableGame): void {
  tableGames.update((games) => {
    const id = tableGameId(game, games);
    const { [id]: _, ...others } = games;
    const undoing = { ...game, turns: [], at: Date.now(), undoes: id };
    return owner.read() === NOBODY ? others : { ...others, [undoingOf(id)]: undoing };
  });
}
