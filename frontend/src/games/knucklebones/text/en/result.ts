import { count } from "../../../../text/format";

const points = (value: number) => count(value, "point", "points");

export default {
  label: "Result",
  game: {
    won: "You win the game",
    wonBy: (name: string) => `${name} wins the game`,
    drawn: "The game is a draw",
  },
  match: {
    won: "You win the match!",
    wonBy: (name: string) => `${name} wins the match`,
    drawn: "The match is a draw",
  },
  limit: "That was the 200th die.",
  youScored: (mine: number, other: string, theirs: number) =>
    `You scored ${points(mine)}, ${other} ${theirs}.`,
  scored: (name: string, score: number, other: string, theirs: number) =>
    `${name} scored ${points(score)}, ${other} ${theirs}.`,
  standing: {
    you: (score: string) => `You lead ${score} in games.`,
    other: (name: string, score: string) => `${name} leads ${score} in games.`,
    level: (score: string) => `It is ${score} in games.`,
  },
  final: {
    you: (score: string) => `You won ${score} in games.`,
    other: (name: string, score: string) => `${name} won ${score} in games.`,
    level: (score: string) => `It ended ${score} in games.`,
  },
  scene: {
    won: (name: string) => `You beat ${name}!`,
    lost: (name: string) => `${name} wins this time.`,
    drawn: (name: string) => `A draw with ${name}.`,
    lastGame: (mine: number, theirs: number) => `Last game: ${points(mine)} to ${theirs}.`,
    unlocked: "Unlocked!",
    next: "Still to beat",
    top: "Champion of the hall",
  },
  stars: {
    hinted: "You used a hint. Win without hints to earn stars.",
    counting: "Counting your stars…",
    forSecond: (accuracy: string, mark: string) =>
      `Your accuracy over the match: ${accuracy}. Win with ${mark} for a second star.`,
    forThird: (accuracy: string, mark: string) =>
      `Your accuracy over the match: ${accuracy}. Win with ${mark} for the third star.`,
    all: (accuracy: string) =>
      `Your accuracy over the match: ${accuracy}. That earns all three stars!`,
  },
  review: "Review",
  next: "Next game",
  rematch: "Rematch",
  meet: (name: string) => `Play ${name}`,
};
