/** What other features use of online play. */

import { lazy } from "../../ui/lazy";

export { Aside } from "./Aside";
export { watchIfClocked } from "./clockedMatches";
export { GameCards } from "./lobby/GameCards";
export { SeatForm } from "./lobby/SeatForm";
export { partyPath } from "./requests";
export { checkMatch, checkSeed, SeedChecks } from "./result/FairnessCheck";
export { matchNotes, noteMatch } from "./saves/notes";

/** The games' tables are most of online play, so they are fetched apart. */
export const loadGameTable = async () => (await import("./room/GameTable")).GameTable;
export const GameTable = lazy(loadGameTable);
