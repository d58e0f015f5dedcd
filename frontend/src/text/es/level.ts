import type english from "../en/level";
import { count } from "../format";

export default {
  who: {
    novice: "el Novato",
    apprentice: "el Aprendiz",
    player: "el Jugador",
    expert: "el Experto",
    master: "el Maestro",
    oracle: "el Oráculo",
  },
  like: (who) => `Juegas como ${who}`,
  roughly: (who, games) =>
    `Tras ${count(games, "partida", "partidas")}, juegas más o menos como ${who}`,
  accuracy: (percent) => `(${percent} de precisión)`,
  trends: {
    better: "Estás mejorando.",
    steady: "Te mantienes estable.",
    worse: "Últimamente has bajado.",
  },
  habit: (habit) => `Hábito más costoso: ${habit}.`,
  none: "Termina una partida de Knucklebones sin pistas para ver tu nivel.",
  notJudged: "No podemos evaluar tus partidas hasta que cargue el Oráculo. Revisa tu conexión.",
  stars: (earned, most) => `${earned} de ${most} estrellas`,
} satisfies typeof english;
