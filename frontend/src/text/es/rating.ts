import type english from "../en/rating";
import { count } from "../format";

export default {
  title: "Índices",
  description:
    "Un índice de Knucklebones que los dados no mueven: depende de lo bien que eliges tus columnas.",
  lead: "Dependen de tus jugadas, no de tus dados.",
  mine: {
    title: "Tu índice",
    rating: "Índice",
    matches: "Duelos puntuables",
    rank: "Puesto",
    guest:
      "Cualquiera puede jugar como invitado. Inicia sesión, y tus duelos te darán un índice, una gráfica y un puesto en la clasificación.",
    provisional: (matches) =>
      `Provisional. Entrarás en la clasificación tras ${count(matches, "duelo puntuable", "duelos puntuables")} más.`,
    unlisted:
      "La clasificación incluye a quienes jugaron un duelo puntuable en los últimos 30 días.",
    failed: "No se pudo cargar tu índice",
    play: "Jugar con cualquiera",
    signIn: "Iniciar sesión",
  },
  chart: {
    ago: (matches) => `Hace ${count(matches, "duelo", "duelos")}`,
    now: "Ahora",
    told: (matches, from, to, least, most) =>
      `En ${count(matches, "duelo", "duelos")}, tu índice pasó de ${from} a ${to}. Mínimo ${least}, máximo ${most}.`,
  },
  board: {
    title: "La clasificación",
    caption: (players) => `${count(players, "jugador", "jugadores")} en los últimos 30 días`,
    empty: {
      title: "Aún no hay nadie",
      text: "Quien termine primero diez duelos puntuables se lleva el primer puesto.",
    },
  },
  how: {
    title: "Cómo funciona",
    points: [
      "Puntúan los duelos de Jugar con cualquiera, y también sus revanchas. Todo el mundo empieza en 1500.",
      "Cada jugada tuya se compara con la mejor, y tu índice se acerca al nivel al que jugaste. El juego perfecto vale 2000.",
      "El índice de tu rival no influye, así que un duelo contra un invitado también cuenta.",
      "Ganar nunca baja tu índice, y perder nunca lo sube. Abandonar o agotar el tiempo regala toda la probabilidad de ganar que te quedaba.",
    ],
  },
} satisfies typeof english;
