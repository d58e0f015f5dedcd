import type english from "../en/rated";
import { formatNumber } from "../format";

export default {
  title: "Cómo fue",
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
    above: (performance, rating) => `Tus jugadas valieron ${performance}, más que tu ${rating}.`,
    below: (performance, rating) => `Tus jugadas valieron ${performance}, menos que tu ${rating}.`,
    steady: (performance) => `Tus jugadas valieron ${performance}, y tu índice queda donde estaba.`,
    forfeit: () =>
      "Abandonar o agotar el tiempo regala toda la probabilidad de ganar que te quedaba.",
    aboveInDefeat: (performance, rating) =>
      `Bien jugado: tus jugadas valieron ${performance}, más que tu ${rating}. Cuentan ellas, no el resultado.`,
    belowInVictory: (performance, rating) =>
      `¡La victoria es tuya! El índice solo sigue tus jugadas: ${performance} esta vez, menos que tu ${rating}.`,
    noStake: () => "El duelo terminó antes de tu primera decisión importante.",
  },
  slight: "Había poco en juego, así que este duelo cuenta menos.",
  notRated: "Este duelo no puntuaba para ti.",
  guestLine: "Inicia sesión y ten un índice",
  guestOffer:
    "Inicia sesión, y tus próximos duelos te darán un índice, una gráfica y un puesto en la clasificación.",
  winChance: "Probabilidad de ganar, en puntos",
  drops: "Jugadas, frente a la ideal",
  forfeited: { resigned: "Abandono", onTime: "Tiempo agotado" },
  luckMine: (points) =>
    `Los dados te dieron ${formatNumber(points, 1)} puntos de probabilidad de ganar.`,
  luckTheirs: (name, points) =>
    `Los dados dieron a ${name} ${formatNumber(points, 1)} puntos de probabilidad de ganar.`,
  reviewing: "Calculando la parte de los dados…",
  reviewFailed: "No se pudo calcular la parte de los dados.",
  review: "Repaso",
} satisfies typeof english;
