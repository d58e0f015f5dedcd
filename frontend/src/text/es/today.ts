import type english from "../en/today";
import { count } from "../format";

export default {
  title: "Los juegos de hoy",
  hall: "Dicehall son dos juegos de dados gratis: este y",
  names: { casual: "Reto libre", ranked: "Reto oficial", puzzles: "Problemas" },
  about: {
    casual: "Los mismos dados para todos",
    ranked: "Dados secretos y clasificación",
    puzzles: "Cinco posiciones de Knucklebones",
  },
  play: "Jugar",
  toPlay: "Pendiente",
  played: "Jugado aquí",
  done: "Hecho:",
  points: (score) => count(score, "punto", "puntos"),
  solved: (solved, of) => `${solved} de ${of}`,
} satisfies typeof english;
