import type { Day } from "../../lib/days";
import { count, formatDay, formatNumber } from "../format";

export default {
  title: "Retry my mistakes",
  description: "Your own inaccuracies and blunders, dealt again, the costliest first.",
  rules: (games: number, days: number) =>
    `They come from your last ${formatNumber(games)} games of each kind, and from a daily only once its day is over. One that you solve returns after ${count(days, "day", "days")}, and retires when you solve it again. One that you miss returns the next day.`,
  games: {
    knucklebones: {
      name: "Knucklebones",
      start: "Retry my drops",
      play: "Play Knucklebones",
      empty: "Finish a match or a single game, and any slips will wait here.",
    },
    fourThrows: {
      name: "Four Throws",
      start: "Retry my holds",
      play: "Play a practice turn",
      empty: "Slips from practice and matches come at once, and a daily's the next day.",
    },
  },
  none: "No mistakes to retry",
  piles: { waiting: "To retry now", resting: "Coming back", retired: "Retired" },
  done: "That is all for now.",
  comesBack: (day: Day) => `The next one comes back on ${formatDay(day)}.`,
  left: (left: number) => (left ? `${formatNumber(left)} more` : "The last one"),
  stop: "Stop for now",
  next: "Next mistake",
  finish: "Finish",
  rests: (days: number) => `Solved. It returns in ${count(days, "day", "days")}.`,
  retired: "Solved twice, and retired.",
  missed: "It returns tomorrow.",
  drop: {
    you: "You",
    opponent: "Opponent",
    question: (die: number) => `Where does the ${die} go?`,
    about: "You slipped here in a game. The columns have been shuffled since.",
    played: (column: number, cost: number) =>
      `Column ${column}, as in your game, gives away ${formatNumber(cost, 1)} points of win chance.`,
    costs: (column: number, cost: number) =>
      `Column ${column} gives away ${formatNumber(cost, 1)} points of win chance.`,
  },
  hold: {
    dealt: (dice: string, throws: number) =>
      `You have ${dice}, with ${count(throws, "throw", "throws")} left. What is best?`,
    question: "What is best? Hold and roll, or bank.",
    about: "You slipped here in a turn. Roll or Bank gives your answer, and no dice are thrown.",
    best: (choice: string) => `Best: ${choice}`,
    played: (choice: string, cost: number) =>
      `“${choice}”, as in your turn, gives away ${formatNumber(cost, 2)} points.`,
    costs: (choice: string, cost: number) =>
      `“${choice}” gives away ${formatNumber(cost, 2)} points.`,
  },
};
