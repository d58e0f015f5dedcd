import { createOwnSave } from "../../../lib/ownSave";
import { type PlayedTurn, playedTurnsSchema } from "./turns";

/** Turns whose id another device's turn took first. History lists them, and nothing counts them. */
export const uncountedTurns = createOwnSave<Record<string, PlayedTurn>>({
  name: "uncounted-turns",
  piecemeal: true,
  schema: playedTurnsSchema,
  initial: {},
  lasting: true,
});
