export default {
  title: "Knucklebones",
  description:
    "Play Knucklebones free, with no account: climb a ladder of six opponents, or share the screen with a friend.",
  you: "You",
  green: "Green",
  red: "Red",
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
  sections: {
    computer: "Computer",
    puzzles: "Puzzles",
    mistakes: "Retry my mistakes",
    history: "History",
  },
  hint: "Hint",
  modes: {
    ladder: { name: "Ladder", line: "Best of three games" },
    free: { name: "Single game", line: "Against any of the six" },
  },
  restart: {
    match: {
      action: "New match",
      title: "Start a new match?",
      text: "The match under way will end here. It won't count as a loss.",
      resume: "Back to your match",
    },
    game: {
      action: "New game",
      title: "Start a new game?",
      text: "The game under way will end here. It won't count as a loss.",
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
  locked: (name: string) => `Beat the ${name} first`,
  log: {
    title: "This game",
    empty: "Match dice in a column to multiply them. Match your opponent's to knock them out.",
    column: (column: number) => `Column ${column}`,
    knockedOut: (removed: number, lost: number) => `${removed} out, −${lost}`,
    keys: "Press 1, 2 or 3 to drop, or pick with the arrows and press Enter.",
  },
};
