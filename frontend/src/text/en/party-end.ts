import { formatHalves, formatNumber, formatSigned, formatter } from "../format";

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

function ordinal(rank: number): string {
  const form = formatter(Intl.PluralRules, { type: "ordinal" } as const).select(rank);
  return `${rank}${ENDINGS[form] ?? "th"}`;
}

export default {
  youWon: "You won the party!",
  won: (name: string) => `${name} wins the party`,
  over: "The party is over",
  podium: "Podium",
  place: (rank: number) => `${ordinal(rank)} place`,
  points: (points: number) =>
    `${formatHalves(points)} ${points > 0 && points <= 1 ? "point" : "points"}`,
  more: (others: number) => `and ${formatNumber(others)} more`,
  youCame: (rank: number, players: number) => `You came ${ordinal(rank)} of ${players}.`,
  youShare: (rank: number, players: number) => `You came joint ${ordinal(rank)} of ${players}.`,
  standings: "Final standings",
  awards: {
    best: "Played best",
    accuracy: (percent: string) => `${percent} accuracy`,
    kindest: "Kindest dice",
    luck: {
      "four-throws": (luck: number) => `${formatSigned(luck, 1)} points a turn`,
      knucklebones: (luck: number) => `${formatSigned(luck, 1)} points of win chance a game`,
    },
  },
  tie: {
    title: "The tie-break",
    rolled: (points: string) => `It was a tie at ${points}, so each rolled four dice.`,
    roll: (number: number) => `Roll ${number}`,
    skill: (points: string, name: string) =>
      `It was a tie at ${points}. Skill breaks ties, and ${name} made the better choices.`,
    seat: (points: string, name: string) =>
      `It was a tie at ${points}, and in accuracy too. ${name} wins for having joined first.`,
    noChoice: "No choice made",
    below: "Among equal totals, the higher accuracy comes first.",
  },
  reviews: {
    title: { "four-throws": "Review your turns", knucklebones: "Review your games" },
    accuracy: (percent: string) => `Your accuracy over the party: ${percent}.`,
    round: (round: number) => `Round ${round}`,
    against: (name: string) => `Against ${name}`,
    won: "Won",
    lost: "Lost",
    drawn: "Drawn",
    failed: "The rounds didn't load",
  },
  again: {
    play: "Play again",
    other: (game: string) => `Play ${game} next`,
    ready: "The next party is open.",
    join: "Join the next party",
    go: "Go to the next party",
    wait: "If the host opens another party, it will appear here.",
    own: "Open my own party",
  },
  share: {
    eyebrow: (game: string) => `${game} party`,
    iWon: (players: number) => `I won a party of ${players}!`,
    iCame: (rank: number, players: number) => `I came ${ordinal(rank)} of ${players}.`,
  },
  fairness: {
    fair: {
      everyone: "Checked in this browser: everyone's dice were fixed before the party began.",
      mine: "Checked in this browser: the dice of your games were fixed before they began.",
      top: "Checked in this browser: the dice at the last top table were fixed before its game began.",
    },
  },
};
