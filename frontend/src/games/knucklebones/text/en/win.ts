export default {
  me: "Me",
  iBeat: (loser: string) => `I beat ${loser}!`,
  games: (score: string) => `${score} in games`,
  trays: (mine: number, theirs: number) => `The final trays, worth ${mine} and ${theirs} points.`,
};
