import { count } from "../format";

export default {
  who: {
    novice: "the Novice",
    apprentice: "the Apprentice",
    player: "the Player",
    expert: "the Expert",
    master: "the Master",
    oracle: "the Oracle",
  },
  like: (who: string) => `You play like ${who}`,
  roughly: (who: string, games: number) =>
    `After ${count(games, "game", "games")}, you play roughly like ${who}`,
  accuracy: (percent: string) => `(${percent} accuracy)`,
  trends: {
    better: "You are improving.",
    steady: "You are holding steady.",
    worse: "You have slipped lately.",
  },
  habit: (habit: string) => `Costliest habit: ${habit}.`,
  none: "Finish a game of Knucklebones without hints to see your level.",
  notJudged: "Your games can't be judged until the Oracle has loaded. Check your connection.",
  stars: (earned: number, most: number) => `${earned} of ${most} stars`,
};
