import { count } from "../format";

export default {
  title: "Today's dailies",
  /** A link to Knucklebones ends the sentence. */
  hall: "Dicehall is two free dice games: this one, and",
  names: { casual: "Casual daily", ranked: "Ranked daily", puzzles: "Puzzles" },
  about: {
    casual: "The same dice for all",
    ranked: "Secret dice, with a board",
    puzzles: "Five Knucklebones positions",
  },
  play: "Play",
  toPlay: "Not done yet",
  played: "Played here",
  done: "Done:",
  points: (score: number) => count(score, "point", "points"),
  solved: (solved: number, of: number) => `${solved} of ${of}`,
};
