import type { Outcome } from "../computer/ladder";

/** What an opponent remarks on during a match. It is the speaker, so "my" is its own. */
export type Occasion =
  | "knocksOut"
  | "losesDice"
  | "myPair"
  | "yourPair"
  | "myTriple"
  | "yourTriple"
  | "ahead"
  | "behind"
  | "gameWon"
  | "gameLost"
  | "gameDrawn";

/** One opponent's lines: for each occasion, and for having won, lost or drawn in the end. */
export type Voice = Record<Occasion | Outcome, readonly string[]>;
