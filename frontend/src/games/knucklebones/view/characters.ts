import type { Rung } from "../play/computer/ladder";

/** What each opponent is called, in every language. Its rank is among the words. */
export const NAMES: Record<Rung, string> = {
  novice: "Pip",
  apprentice: "Rocco",
  player: "Juno",
  expert: "Milo",
  master: "Alba",
  oracle: "Selene",
};
