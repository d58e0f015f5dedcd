export default {
  name: "Coach",
  bank: (score: number) => `Bank ${score}`,
  rollAll: "Roll all four",
  hold: (faces: readonly number[]) => `Hold ${faces.join(" ")}`,
  best: (choice: string) => `Best: ${choice}`,
  yours: (choice: string) => `Yours: ${choice}`,
  average: (points: string) => `avg. ${points}`,
  ready: "After each throw, the coach shows the best choice, and says why.",
  flawless: "Every choice was the best one.",
  gaveAway: (points: string) => `Your choices gave away ${points} points.`,
  verdicts: { best: "Best", good: "Good", inaccuracy: "Inaccuracy", blunder: "Blunder" },
};
