export default {
  name: "Coach",
  bank: (score: number) => `Bank ${score}`,
  rollAll: "Roll all four",
  hold: (faces: readonly number[]) => `Hold ${faces.join("\u00a0")}`,
  best: (choice: string) => `Best: ${choice}`,
  yours: (choice: string) => `Yours: ${choice}`,
  average: (points: string) => `avg. ${points} pts`,
  ready: "After each throw, the coach shows the best choice, and says why.",
  flawless: (percent: string) => `Your accuracy was ${percent}: every choice was the best one.`,
  accuracy: (percent: string) => `Your accuracy was ${percent}.`,
  verdicts: { best: "Best", good: "Good", inaccuracy: "Inaccuracy", blunder: "Blunder" },
};
