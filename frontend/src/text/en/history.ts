import { section } from "../catalogue";
import { count } from "../format";

export default section("history", {
  title: "History",
  description: "Every game that you have finished, with its review.",
  filter: { game: "Game", both: "Both", kind: "Kind of game", all: "All" },
  games: { knucklebones: "Knucklebones", fourThrows: "Four Throws" },
  kinds: {
    ladder: "Ladder",
    free: "Single game",
    local: "Two players",
    online: "Online",
    daily: "Dailies",
    practice: "Practice",
    table: "Table game",
  },
  modes: {
    casual: "Casual daily",
    ranked: "Ranked daily",
    practice: "Practice",
    match: "Four Throws match",
  },
  found: (results: number) => `${count(results, "result", "results")}.`,
  aboutAccuracy:
    "Accuracy is what a choice gave away on average, so 0 is perfect: points of win chance in Knucklebones, and points in Four Throws.",
  accuracy: (cost: string) => `Accuracy ${cost}`,
  outcomes: { won: "Won", drawn: "Drawn", lost: "Lost" },
  endings: {
    abandoned: "Left unfinished",
    resigned: "You resigned",
    "opponent-resigned": "They resigned",
    "timed-out": "You lost on time",
    "opponent-timed-out": "You won on time",
    expired: "Expired",
  },
  unfinished: "Unfinished",
  wonBy: (name: string) => `${name} won`,
  against: (one: string, other: string) => `${one} against ${other}`,
  nameless: "Online opponent",
  game: (number: number) => `Game ${number}`,
  points: (points: number) => count(points, "point", "points"),
  round: (name: string, round: number, points: number) =>
    `${name}, round ${round}: ${count(points, "point", "points")}`,
  hinted: "with a hint",
  coached: "with the coach",
  uncounted: "not counted",
  puzzles: "Puzzles",
  solved: (solved: number, of: number) => `${solved} of ${of}`,
  more: "Show older games",
  empty: {
    title: "No games yet",
    text: "Finish a daily, a match or a single game, and it will be here with its review.",
  },
  noneFound: { title: "None of this kind yet", text: "Choose another filter, or play one now." },
  play: { knucklebones: "Play Knucklebones", daily: "Play today's daily" },
});
