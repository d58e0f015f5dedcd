import { formatNumber } from "../format";

export default {
  scored: (score: number) => `Yesterday you scored ${formatNumber(score)}`,
  scoredOf: (score: number, best: number) =>
    `Yesterday: ${formatNumber(score)} of a possible ${formatNumber(best)}`,
  seeBest: "See the best possible score",
  seeHow: "See the review",
  stillOpen: "Its best possible score shows at 00:10 UTC.",
  unfinished: "Yesterday's turn has no score",
  seeWhy: "See why",
  title: "Yesterday's ranked daily",
  halfPlayed: {
    yesterday: "This is yesterday's turn.",
    earlier: "This turn is from an earlier day.",
    streak: "Finish it, and that day counts in your streak.",
  },
};
