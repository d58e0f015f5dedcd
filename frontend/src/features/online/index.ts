/** What other features use of online play. */

export { Aside } from "./Aside";
export { GameCards } from "./lobby/GameCards";
export { SeatForm } from "./lobby/SeatForm";
export { checkMatch, checkSeed, SeedChecks } from "./result/FairnessCheck";
export { matchNotes, noteMatch } from "./saves/notes";
