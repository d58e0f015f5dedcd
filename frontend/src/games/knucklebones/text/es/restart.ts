import type english from "../en/restart";

export default {
  match: {
    title: "¿Empezar un duelo nuevo?",
    text: "El duelo en curso terminará aquí. No contará como derrota.",
  },
  game: {
    title: "¿Empezar una partida nueva?",
    text: "La partida en curso terminará aquí. No contará como derrota.",
  },
} satisfies typeof english;
