import { section } from "../catalogue";
import { formatNumber } from "../format";

const chancePoints = (gap: number) => `${formatNumber(gap, 1)} points of win chance`;

export default section("puzzles", {
  title: "Daily Knucklebones puzzles",
  description:
    "Five Knucklebones positions a day, the same for everyone. Pick the best column, then see the exact odds and why.",
  heading: "Puzzles",
  you: "You",
  opponent: "Opponent",
  number: (place: number, all: number) => `Puzzle ${place} of ${all}`,
  difficulty: ["Easy", "Medium", "Tricky", "Hard", "Very hard"],
  progress: (place: number, all: number, solved: number) =>
    `Puzzle ${place} of ${all}, with ${solved} solved`,
  question: (die: number) => `Where does the ${die} go?`,
  oneTry: "Pick the column with the best chance of winning. You get one try.",
  rules: "How to play",
  right: (column: number, gap: number) => `Yes! Column ${column} is best, by ${chancePoints(gap)}.`,
  wrong: (column: number, gap: number) => `Column ${column} was better, by ${chancePoints(gap)}.`,
  chance: (column: number, chance: string) => `Column ${column}: ${chance} win chance.`,
  playOn: "Play on from here",
  next: "Next puzzle",
  toResult: "See my result",
  score: (solved: number, all: number) => `${solved} of ${all} solved`,
  verdicts: [
    "A hard day. Open each puzzle again to see why.",
    "A start. Open the ones that you missed to see why.",
    "Not bad: level with our computer Player.",
    "Well played: ahead of our computer Player.",
    "Excellent: our computer Master does no better.",
    "Perfect! Even our computer Master misses the last one.",
  ],
  openSolved: (place: number) => `Open puzzle ${place} again: solved`,
  openMissed: (place: number) => `Open puzzle ${place} again: missed`,
  streak: (days: number) => `${formatNumber(days)}-day puzzle streak`,
  answeredHere: "Already answered in this browser",
  outsideStreak: "Earlier days don't count towards your streak.",
  nextIn: (time: string) => `New puzzles in ${time}`,
  shareHeading: (day: string) => `Dicehall Knucklebones puzzles, ${day}`,
  toToday: "Today's puzzles",
  days: "Earlier days",
  daysNote: "Only today's count towards your streak.",
  newer: "Newer days",
  older: "Older days",
  solvedOf: (solved: number, all: number) => `${solved}/${all} solved`,
  begun: "Begun",
  unplayed: "To play",
  sending: {
    now: "Sending your answers…",
    waiting: "Not sent to your account yet. We'll keep trying until the day closes.",
    nameless: "Choose a nickname to save these answers to your account",
    counted: "Saved to your account.",
    late: "These answers came too late to count for your account. Your streak stands.",
    second: "Your account had already answered on another device, and those answers count.",
    refused: "The server didn't accept these answers. They are kept on this device.",
  },
  cameLate: (day: string) =>
    `Your answers for ${day} came too late to count for your account. Your streak stands.`,
  notYet: { title: "Not out yet", text: "New puzzles come out each day at midnight UTC." },
  tooOld: { title: "No puzzles that day", text: "It is before the very first ones." },
  offline: {
    title: "You're offline",
    text: "This day's puzzles aren't on this device. They will load when you're back online.",
  },
  failed: {
    title: "The puzzles didn't load",
    text: "Your answers are safe. Try again in a moment.",
  },
});
