import type { Rung } from "./computer/ladder";

/** Opens a series for two players at one device. */
export const TWO_PLAYERS_LINK = "/knucklebones#two-players";
export const TUTORIAL_LINK = "/knucklebones#tutorial";

/** Opens a single game against any opponent, locked or not, and leaves the ladder as it is. */
export const freeGameLink = (rung: Rung) => `/knucklebones#free=${rung}`;
