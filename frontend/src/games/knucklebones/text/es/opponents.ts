import type english from "../en/opponents";

export default {
  names: {
    novice: "Novato",
    apprentice: "Aprendiz",
    player: "Jugador",
    expert: "Experto",
    master: "Maestro",
    oracle: "Oráculo",
  },
  lines: {
    novice: "Un ratoncito que nunca mira tu bandeja.",
    apprentice: "Un mapache pícaro. Va por la mayor ventaja.",
    player: "Un zorro elegante, atento a tus eliminaciones.",
    expert: "Un gato sin prisa, que sopesa tu mejor respuesta.",
    master: "Una lechuza sabia, que prevé cuatro dados.",
    oracle: "La luna en persona. Su juego es casi perfecto.",
  },
} satisfies typeof english;
