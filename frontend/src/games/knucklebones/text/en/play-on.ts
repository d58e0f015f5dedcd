export default {
  toPuzzles: "Puzzles",
  badLink: {
    title: "This link doesn't open a game",
    position: "Its position is incomplete, or one that no game could reach.",
    rival: "It names an opponent that we don't have.",
    back: "Go to the ladder",
  },
};
