import type { Day } from "../../lib/days";
import { count, formatDay, formatNumber } from "../format";

type Period = { first: Day; last: Day; turns: number };

const date = (day: Day): string => formatDay(day, { dateStyle: "long" });

export default {
  title: "Statistics",
  description: "Your level, streaks, scores and Knucklebones record.",
  noTurns: "No turns yet",
  level: {
    title: "Knucklebones level",
    empty: {
      title: "No level yet",
      text: "Finish a match or a single game without hints, and see which opponent you play like.",
    },
    accuracy: (accuracy: string, games: number) =>
      `Your accuracy is ${accuracy} over your last ${games > 1 ? count(games, "game", "games") : "game"} without hints.`,
    few: (games: number) => `It takes ${count(games, "game", "games")} for a fair guide.`,
    chart: "Your level after each game",
    ago: (games: number) => `${count(games, "game", "games")} ago`,
    now: "Now",
    point: (games: number, level: string, accuracy: string) =>
      `${games ? `${count(games, "game", "games")} ago` : "Now"}: ${level}, accuracy ${accuracy}`,
    habit: "Your costliest habit",
    habitCost: (times: number, cost: number) =>
      `It happened ${count(times, "time", "times")}, and cost ${formatNumber(cost, 1)} points of win chance a game.`,
    noHabit: "No kind of mistake has come up twice in these games.",
  },
  streak: {
    title: "Streaks",
    empty: "No streak yet",
    current: "Current streak",
    best: "Best streak",
    days: (days: number) => `${count(days, "day", "days")} played in all.`,
    dice: {
      about: "The casual and the ranked daily both count. A new day starts at midnight UTC.",
      play: "Play today's daily",
    },
    puzzles: {
      about:
        "A day is in the streak once you answer all five, right or wrong, if you began on that day.",
      play: "Play today's puzzles",
    },
  },
  puzzles: { solved: "Puzzles solved", share: "Right answers", perfect: "Perfect days" },
  calendar: {
    earlier: "Earlier month",
    later: "Later month",
    dice: (day: Day, score: number) => `${formatDay(day)}: scored ${formatNumber(score)}`,
    puzzles: (day: Day, solved: number) =>
      `${formatDay(day)}: ${count(solved, "puzzle", "puzzles")} solved`,
  },
  ladder: {
    empty: {
      title: "No matches yet",
      text: "Finish a match on the ladder, and your record against each opponent will be here.",
    },
    title: "Knucklebones matches",
    opponent: "Opponent",
    won: "Won",
    drawn: "Drawn",
    lost: "Lost",
    play: "Play Knucklebones",
  },
  scores: {
    title: "Four Throws scores",
    empty: "Finish a daily or a practice turn, and your scores will gather here.",
    about: "Every daily, practice turn and online match counts. The table game does not.",
    average: "Your average",
    highest: "Highest",
    turns: "Turns",
    chart: "How often you made each score",
    bar: (score: number, turns: number) =>
      `${count(score, "point", "points")}: ${count(turns, "turn", "turns")}`,
    bestPlay: (average: number) => `Best play averages ${formatNumber(average, 1)}`,
  },
  accuracy: {
    title: "Four Throws accuracy",
    empty: "Each hold and bank is compared with the best one, so you can watch yourself improve.",
    overall: "Your accuracy",
    chart: "Your accuracy over time",
    period: ({ first, last, turns }: Period, accuracy: string) =>
      `${first === last ? date(first) : `${date(first)} to ${date(last)}`}: ${accuracy} over ${count(turns, "turn", "turns")}`,
    about:
      "100% is perfect. Holds and banks are judged on what you could know, so luck plays no part.",
    unaided: "Turns played with the coach are left out.",
  },
};
