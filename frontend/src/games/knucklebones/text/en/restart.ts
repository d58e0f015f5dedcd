export default {
  match: {
    title: "Start a new match?",
    text: "The match under way will end here. It won't count as a loss.",
  },
  game: {
    title: "Start a new game?",
    text: "The game under way will end here. It won't count as a loss.",
  },
};
