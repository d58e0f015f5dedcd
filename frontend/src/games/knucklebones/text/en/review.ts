import { formatNumber, formatPercent } from "../../../../text/format";

const chance = (share: number) => formatPercent(share, 1);
const points = (value: number, decimals = 1) =>
  `${formatNumber(value, decimals)} points of win chance`;

export default {
  title: "Knucklebones review",
  description: "Every drop of a game, judged by the Oracle: what was skill, and what was luck.",
  names: { you: "You", opponent: "Opponent" },
  outcome: {
    won: (mine: number, theirs: number) => `You won ${mine}–${theirs}`,
    lost: (mine: number, theirs: number) => `You lost ${mine}–${theirs}`,
    wonBy: (name: string, high: number, low: number) => `${name} won ${high}–${low}`,
    drawn: (score: number) => `Drawn ${score}–${score}`,
    stopped: (mine: number, theirs: number) => `Stopped at ${mine}–${theirs}`,
  },
  story: {
    yours: (accuracy: string) => `Your accuracy: ${accuracy}`,
    of: (name: string, accuracy: string) => `${name}: ${accuracy} accuracy`,
    dearest: (cost: number) => `The worst drop cost ${points(cost)}.`,
    clean: "No drop was a mistake.",
    show: (drop: number) => `See drop ${drop}`,
  },
  split: {
    title: "Luck and decisions",
    unit: "points of win chance",
    start: "Your chance at the start",
    luck: "The dice",
    mine: "Your drops",
    theirs: "Your opponent's drops",
    end: "Your chance at the end",
    costOf: (name: string) => `Drops by ${name} cost`,
    favoured: (name: string) => `The dice favoured ${name} by`,
  },
  graph: {
    yours: "Your chance of winning",
    of: (name: string) => `${name}'s chance of winning`,
    step: "Step through the game",
  },
  verdicts: { best: "Best", good: "Good", inaccuracy: "Inaccuracy", blunder: "Blunder" },
  drop: {
    count: (drop: number, drops: number) => `Drop ${drop} of ${drops}`,
    played: (name: string, die: number, column: number) => `${name}: ${die} in column ${column}`,
    forced: "It was the only column with room.",
    best: (left: number) => `No column was better. Its chance of winning was ${chance(left)}.`,
    close: (column: number, cost: number) =>
      `Column ${column} was a little better, by ${points(cost)}.`,
    cost: (drop: number, cost: number) => `Drop ${drop} cost ${points(cost)}.`,
    lucky: (from: number, to: number) =>
      `The roll had raised the win chance from ${chance(from)} to ${chance(to)}.`,
    unlucky: (from: number, to: number) =>
      `The roll had cut the win chance from ${chance(from)} to ${chance(to)}.`,
  },
  end: {
    title: "The final table",
    text: "Step back through the game, or pick a moment on the graph. There a slope is a roll, and a vertical step is what a drop cost.",
  },
  first: "First drop",
  previous: "Previous drop",
  next: "Next drop",
  nextMistake: "Next mistake",
  playOn: "Play on from here",
  playTheirSide: "Play on from their side",
  analyse: "Analyse",
  list: {
    title: "Every drop",
    verdict: "Verdict",
    column: (column: number) => `Column ${column}`,
    note: (inaccuracy: number, blunder: number) =>
      `An inaccuracy costs ${points(100 * inaccuracy, 0)} or more, and a blunder ${formatNumber(100 * blunder)} or more. The chances are the Oracle's, and count a draw as half.`,
  },
  empty: {
    title: "No game to review yet",
    text: "Finish a game of Knucklebones, then choose its review to see what was skill and what was luck.",
  },
  broken: {
    title: "This link doesn't hold a game",
    side: "It doesn't say whose side to take. Ask for the link again.",
    start: "The position that it starts from is not possible. Ask for the link again.",
    letter: (drop: number) => `Drop ${drop} can't be read. Ask for the link again.`,
    full: (drop: number) => `Drop ${drop} goes into a full column. Ask for the link again.`,
    over: (drop: number) => `Drop ${drop} comes after the game's end. Ask for the link again.`,
  },
  play: "Play Knucklebones",
  noOracle: {
    title: "The Oracle didn't load",
    text: "Check your connection and try again. Nothing is lost: it is all in this page's link.",
  },
};
