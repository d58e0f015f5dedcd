import type english from "../en/coach";

export default {
  name: "Guía",
  bank: (score) => `Anotar ${score}`,
  rollAll: "Tirar los cuatro",
  hold: (faces) => `Guardar ${faces.join("\u00a0")}`,
  best: (choice) => `Ideal: ${choice}`,
  yours: (choice) => `Tú: ${choice}`,
  average: (points) => `media ${points} pts`,
  ready: "Tras cada tirada, la guía muestra la mejor opción y dice por qué.",
  flawless: (percent) => `Tu precisión fue del ${percent}: siempre elegiste lo mejor.`,
  accuracy: (percent) => `Tu precisión fue del ${percent}.`,
  verdicts: { best: "Ideal", good: "Buena", inaccuracy: "Imprecisión", blunder: "Error grave" },
} satisfies typeof english;
