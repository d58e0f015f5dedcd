import type english from "../en/rated";

export default {
  seat: {
    mine: {
      rated: (rating) => `Duelo puntuable · ${rating}`,
      guest: "Invitado · no puntúa",
      unrated: "No puntúa",
    },
    computer: (rating) => `Juega a unos ${rating}`,
    theirs: {
      rated: (rating) => `Índice ${rating}`,
      guest: "Invitado",
      unrated: "No puntúa",
    },
  },
  guest: "Invitado",
  yourRating: "Tu índice",
  unchanged: "sin cambio",
  rating: "Índice",
  causes: {
    above: (performance, rating) =>
      `Tus jugadas valieron un índice de ${performance}, más que tu ${rating}.`,
    below: (performance, rating) =>
      `Tus jugadas valieron un índice de ${performance}, menos que tu ${rating}.`,
    steady: (performance) =>
      `Tus jugadas valieron un índice de ${performance}, y el tuyo queda donde estaba.`,
    forfeit: () =>
      "Abandonar o agotar el tiempo regala toda la probabilidad de ganar que te quedaba.",
    aboveInDefeat: (performance, rating) =>
      `Bien jugado: tus jugadas valieron un índice de ${performance}, más que tu ${rating}. Cuentan ellas, no el resultado.`,
    belowInVictory: (performance, rating) =>
      `¡La victoria es tuya! El índice solo sigue tus jugadas: ${performance} esta vez, menos que tu ${rating}.`,
    noStake: () => "El duelo terminó antes de tu primera decisión importante.",
  },
  slight: "Había poco en juego, así que este duelo cuenta menos.",
  notRated: "Este duelo no puntuaba para ti.",
  guestLine: "Inicia sesión y ten un índice",
  guestOffer:
    "Inicia sesión, y tus próximos duelos te darán un índice, una gráfica y un puesto en la clasificación.",
} satisfies typeof english;
