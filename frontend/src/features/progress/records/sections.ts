import type * as v from "valibot";
import { matchResults, matchResultsSchema } from "../../../games/four-throws/saves/matchResults";
import { tableGames, tableGamesSchema } from "../../../games/four-throws/saves/tableGames";
import { playedTurns, playedTurnsSchema } from "../../../games/four-throws/saves/turns";
import { uncountedTurns } from "../../../games/four-throws/saves/uncounted";
import { playedGames, playedGamesSchema } from "../../../games/knucklebones/saves/games";
import { ladderResults, ladderResultsSchema } from "../../../games/knucklebones/saves/ladder";
import type { OwnSave } from "../../../lib/ownSave";
import {
  puzzleDays,
  puzzleDaysSchema,
  uncountedPuzzles,
  uncountedPuzzlesSchema,
} from "../../puzzles";
import { retries, retriesSchema } from "../mistakes";

/** Records that never change, by their ids. */
export type Records = Record<string, unknown>;

export interface Section {
  /** Its field in an export, and its name on the server. */
  readonly name: string;
  readonly save: OwnSave<Records>;
  readonly schema: v.GenericSchema<unknown, Records>;
}

function section<T extends Records>(
  name: string,
  save: OwnSave<T>,
  schema: v.GenericSchema<unknown, T>,
): Section {
  return { name, save: save as OwnSave<Records>, schema };
}

/** All of a player's progress. A save that is listed here is exported, imported and synced. */
export const SECTIONS: readonly Section[] = [
  section("turns", playedTurns, playedTurnsSchema),
  section("ladder", ladderResults, ladderResultsSchema),
  section("games", playedGames, playedGamesSchema),
  section("tableGames", tableGames, tableGamesSchema),
  section("matchResults", matchResults, matchResultsSchema),
  section("puzzles", puzzleDays, puzzleDaysSchema),
  section("retries", retries, retriesSchema),
  section("uncountedTurns", uncountedTurns, playedTurnsSchema),
  section("uncountedPuzzles", uncountedPuzzles, uncountedPuzzlesSchema),
];
