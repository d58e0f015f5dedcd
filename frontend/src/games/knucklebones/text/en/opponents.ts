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
    novice: "Piles up points, and never looks at your tray.",
    apprentice: "Grabs the biggest swing, knock-outs and all.",
    player: "Thinks about what you could knock out next.",
    expert: "Weighs your best reply before every drop.",
    master: "Reads four dice ahead, over every face.",
    oracle: "Near-perfect. It learned from the solved game.",
  },
};
