export default {
  name: "Knucklebones",
  pitch: "Stack yours, smash theirs.",
  about:
    "Take turns to drop a die into one of your three columns. Dice that match multiply, and knock out your opponent's across the table.",
  gameNumber: (game: number) => `Game ${game}`,
  nextGame: "Next game",
  games: "Game by game",
  unfinished: "Unfinished",
  watching: "Watching",
  summary: "Summary",
  reviewGame: (game: number) => `Review game ${game}`,
};
