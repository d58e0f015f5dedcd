import type english from "../en/restart";

export default {
  match: {
    title: "Commencer un nouveau match ?",
    text: "Le match en cours s’arrêtera là. Il ne comptera pas comme une défaite.",
  },
  game: {
    title: "Commencer une nouvelle partie ?",
    text: "La partie en cours s’arrêtera là. Elle ne comptera pas comme une défaite.",
  },
} satisfies typeof english;
