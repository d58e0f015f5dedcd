import type english from "../en/verdict";
import { count } from "../format";

export default {
  accuracy: "Tu precisión",
  play: { flawless: "Juego perfecto", sound: "Casi perfecto" },
  mistakes: (mistakes) => count(mistakes, "error", "errores"),
  choice: (number, verdict) => `Decisión ${number}: ${verdict}`,
  dice: "Tus dados",
  luck: { lucky: "Generosos", even: "Normales", unlucky: "Tacaños" },
  worth: (points) => `Suerte: ${points} puntos`,
  standing: (score, share) =>
    `Tus ${score} puntos superan el ${share} de los turnos jugados a la perfección.`,
  low: (score, share) =>
    `Tus ${score} puntos solo superan el ${share} de los turnos jugados a la perfección.`,
  lowest: (score) => `${score} puntos son pocos: el juego perfecto casi siempre logra más.`,
  streak: (days) => `Racha de ${count(days, "día", "días")}`,
  nextDaily: "Próximo reto en",
  boast: (score) => `Anoté ${score} puntos. ¿Puedes superarlo?`,
  best: {
    title: "Lo máximo que permitían los dados",
    later: "Aparecerá aquí al cerrarse el día, a medianoche UTC.",
    first: (score) => `Nada superaba anotar la primera tirada, con ${score} puntos.`,
    holding: (score, throws) =>
      `Conociendo todos los dados por salir, guardar los subrayados da ${score} puntos en ${throws} tiradas.`,
    rollingAll: (score, throws) =>
      `Conociendo todos los dados por salir, no guardar ninguno da ${score} puntos en ${throws} tiradas.`,
    reached: "¡Lo igualaste!",
  },
} satisfies typeof english;
