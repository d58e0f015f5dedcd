export default {
  title: "Knucklebones",
  description:
    "Play Knucklebones free, with no account: climb a ladder of six opponents, or share the screen with a friend.",
  you: "You",
  seats: ["Player A", "Player B"] as [string, string],
  status: {
    game: (game: number, games: number) => `Game ${game} of ${games}.`,
    free: "Single game.",
    aim: "When a tray is full, the higher total wins.",
    trial: "Just trying it out.",
    yours: (die: number) => `Drop your ${die} in a column.`,
    theirs: (name: string, die: number) => `${name} rolled a ${die}…`,
    named: (name: string, die: number) => `${name}, drop your ${die}.`,
    failed: "Your opponent didn't load.",
  },
  hint: "Hint",
  modes: {
    ladder: { name: "Ladder", line: "Best of three games" },
    free: { name: "Single game", line: "Against any of the six" },
  },
  restart: {
    match: {
      action: "New match",
      resume: "Back to your match",
    },
    game: {
      action: "New game",
      resume: "Back to your game",
    },
  },
  opponents: "Opponents",
  twoPlayers: "Two players, one device",
  learn: "Tutorial",
  record: (won: number, drawn: number, lost: number) =>
    won + drawn + lost
      ? `Won ${won}${drawn ? `, drew ${drawn}` : ""}, lost ${lost}`
      : "No matches yet",
  locked: (name: string) => `Beat ${name} first`,
  log: {
    title: "This game",
    empty: "Match dice in a column to multiply them. Match your opponent's to knock them out.",
    column: (column: number) => `Column ${column}`,
    knockedOut: (removed: number, lost: number) => `${removed} out, −${lost}`,
    keys: "Press 1, 2 or 3 to drop, or pick with the arrows and press Enter.",
  },
};
