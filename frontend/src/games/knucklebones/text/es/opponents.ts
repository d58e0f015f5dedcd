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
    novice: "Acumula puntos y nunca mira tu bandeja.",
    apprentice: "Busca la mayor ventaja, eliminaciones incluidas.",
    player: "Piensa en lo que podrías eliminar después.",
    expert: "Sopesa tu mejor respuesta en cada jugada.",
    master: "Prevé cuatro dados, con todas sus caras.",
    oracle: "Casi perfecto. Aprendió del juego resuelto.",
  },
} satisfies typeof english;
