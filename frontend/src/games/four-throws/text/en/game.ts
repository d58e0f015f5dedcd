import { count, formatList } from "../../../../text/format";

export default {
  name: "Four Throws",
  roll: "Roll",
  rollSome: (dice: number) => `Roll ${count(dice, "die", "dice")}`,
  bank: "Bank",
  bankScore: (score: number) => `Bank ${score}`,
  held: "Held",
  die: (position: number, face: number) => `Die ${position}: ${face}`,
  throwsLeft: (left: number) => `${count(left, "throw", "throws")} left`,
  pitch: "Four dice, four throws.",
  oneThrow: "One throw decides.",
  prompts: {
    start: "Hold the good ones. Bank when you like.",
    choose: "Tap dice to hold them, or bank.",
    allHeld: "All four held: bank, or let one go.",
    rolling: "Rolling…",
    banked: (throws: number) => `Banked after ${count(throws, "throw", "throws")}`,
  },
  patterns: {
    none: "No bonus",
    pair: "Pair",
    twoPairs: "Two pairs",
    threeAlike: "Three alike",
    straight: "Straight",
    fourAlike: "Four alike",
  },
  onTheDice: "On the dice",
  points: "Points",
  bonuses: "Bonuses",
  thisTurn: "This turn",
  throwNumber: (number: number) => `Throw ${number}`,
  heldFaces: (faces: readonly number[]) =>
    faces.length ? `held ${formatList(faces)}` : "held none",
  keys: "Keys 1–4 hold a die, R rolls and B banks.",
  howToPlay: "How to play",
  review: "Review",
  said: {
    rolled: (faces: readonly number[], pattern: string, score: number) =>
      `Rolled ${formatList(faces)}. ${pattern}: ${score} points.`,
    finished: (score: number) => `Final score: ${score}.`,
    held: (face: number) => `Holding the ${face}.`,
    released: (face: number) => `Let go of the ${face}.`,
  },
  newDay: "Play today's dice",
};
