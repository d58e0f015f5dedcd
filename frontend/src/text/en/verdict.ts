import { formatNumber } from "../format";

export default {
  holds: "Your holds",
  play: { flawless: "Perfect", sound: "Sound", loose: "Loose", costly: "Costly" },
  choice: (number: number, verdict: string) => `Choice ${number}: ${verdict}`,
  cost: (points: string) => `${points} points lost`,
  noCost: "No points lost",
  dice: "Your dice",
  luck: { lucky: "Kind", even: "Ordinary", unlucky: "Cold" },
  worth: (points: string) => `Luck: ${points} points`,
  standing: (score: number, share: string) =>
    `Your ${score} beats ${share} of the scores that best play gets over all possible dice.`,
  lowest: (score: number) => `Best play scores ${score} or more with nearly all possible dice.`,
  streak: (days: number) => `${formatNumber(days)}-day streak`,
  nextDaily: "Next daily in",
  boast: (score: number) => `I scored ${score} points. Can you beat it?`,
  best: {
    title: "The best the dice allowed",
    later: "It shows here once the day closes, at midnight UTC.",
    first: (score: number) => `Nothing could beat banking the first throw, for ${score}.`,
    holding: (score: number, throws: number) =>
      `Knowing every die to come, holding the underlined ones scores ${score} in ${throws} throws.`,
    rollingAll: (score: number, throws: number) =>
      `Knowing every die to come, holding nothing at all scores ${score} in ${throws} throws.`,
    reached: "You matched it!",
  },
};
