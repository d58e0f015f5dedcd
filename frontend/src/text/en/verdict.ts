import { count, formatNumber } from "../format";

export default {
  accuracy: "Your accuracy",
  play: { flawless: "Perfect play", sound: "Nearly perfect" },
  mistakes: (mistakes: number) => count(mistakes, "mistake", "mistakes"),
  choice: (number: number, verdict: string) => `Choice ${number}: ${verdict}`,
  dice: "Your dice",
  luck: { lucky: "Lucky", even: "Ordinary", unlucky: "Unlucky" },
  worth: (points: string) => `Luck: ${points} points`,
  standing: (score: number, share: string) =>
    `Your ${score} points beat ${share} of perfectly played turns.`,
  low: (score: number, share: string) =>
    `Your ${score} points beat only ${share} of perfectly played turns.`,
  lowest: (score: number) => `${score} points is a low score: perfect play nearly always beats it.`,
  streak: (days: number) => `${formatNumber(days)}-day streak`,
  nextDaily: "Next daily in",
  boast: (score: number) => `I scored ${score} points. Can you beat it?`,
  best: {
    title: "The best the dice allowed",
    later: "It shows here once the day closes, at midnight UTC.",
    first: (score: number) => `Nothing could beat banking the first throw, for ${score} points.`,
    holding: (score: number, throws: number) =>
      `Knowing every die to come, holding the underlined ones scores ${score} points in ${throws} throws.`,
    rollingAll: (score: number, throws: number) =>
      `Knowing every die to come, holding nothing at all scores ${score} points in ${throws} throws.`,
    reached: "You matched it!",
  },
};
