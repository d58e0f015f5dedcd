export default {
  names: {
    novice: "Novice",
    apprentice: "Apprentice",
    player: "Player",
    expert: "Expert",
    master: "Master",
    oracle: "Oracle",
  },
  lines: {
    novice: "An eager mouse who never looks at your tray.",
    apprentice: "A light-fingered raccoon. Grabs the biggest swing.",
    player: "A dapper fox, wary of your next knock-out.",
    expert: "An unhurried cat who weighs your best reply.",
    master: "A wise old owl who reads four dice ahead.",
    oracle: "The moon herself. Her play is near-perfect.",
  },
};
