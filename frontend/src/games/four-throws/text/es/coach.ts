import type english from "../en/coach";

export default {
  name: "Guía",
  bank: (score) => `Anotar ${score}`,
  rollAll: "Tirar los cuatro",
  hold: (faces) => `Guardar ${faces.join(" ")}`,
  best: (choice) => `Mejor: ${choice}`,
  yours: (choice) => `Tú: ${choice}`,
  average: (points) => `media ${points}`,
  ready: "Tras cada tirada, la guía muestra la mejor opción y dice por qué.",
  flawless: "Siempre elegiste lo mejor.",
  gaveAway: (points) => `Tus decisiones costaron ${points} puntos.`,
  verdicts: { best: "Mejor", good: "Buena", inaccuracy: "Imprecisión", blunder: "Error grave" },
} satisfies typeof english;
