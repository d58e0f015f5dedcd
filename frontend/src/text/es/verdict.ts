import type english from "../en/verdict";
import { count } from "../format";

export default {
  holds: "Tu juego",
  play: { flawless: "Perfecto", sound: "Sólido", loose: "Flojo", costly: "Caro" },
  choice: (number, verdict) => `Decisión ${number}: ${verdict}`,
  cost: (points) => `${points} puntos perdidos`,
  noCost: "Ningún punto perdido",
  dice: "Tus dados",
  luck: { lucky: "Generosos", even: "Normales", unlucky: "Fríos" },
  worth: (points) => `Suerte: ${points} puntos`,
  standing: (score, share) =>
    `Tu ${score} supera el ${share} de los resultados del juego perfecto con todos los dados posibles.`,
  lowest: (score) => `El juego perfecto logra ${score} o más con casi todos los dados posibles.`,
  streak: (days) => `Racha de ${count(days, "día", "días")}`,
  nextDaily: "Próximo reto en",
  boast: (score) => `Anoté ${score} puntos. ¿Puedes superarlo?`,
  best: {
    title: "Lo máximo que permitían los dados",
    later: "Aparecerá aquí al cerrarse el día, a medianoche UTC.",
    first: (score) => `Nada superaba anotar la primera tirada, con ${score} puntos.`,
    holding: (score, throws) =>
      `Conociendo todos los dados por salir, guardar los subrayados da ${score} en ${throws} tiradas.`,
    rollingAll: (score, throws) =>
      `Conociendo todos los dados por salir, no guardar ninguno da ${score} en ${throws} tiradas.`,
    reached: "¡Lo igualaste!",
  },
} satisfies typeof english;
