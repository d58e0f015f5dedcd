import type english from "../en/rating";
import { count, formatNumber } from "../format";

export default {
  title: "Índices",
  description:
    "Un índice de Knucklebones que los dados no mueven: depende de lo bien que eliges tus columnas.",
  lead: "Dependen de tus jugadas, no de tus dados.",
  line: {
    title: "Índice de Knucklebones",
    figure: (rating) => `Índice de Knucklebones: ${rating}`,
    about: "Sigue tus jugadas, no tus dados",
    guest: "Inicia sesión para tener uno",
    none: "Basta un duelo puntuable",
    rank: (rank, players) => `Puesto ${formatNumber(rank)} de ${formatNumber(players)}`,
    provisional: (matches) => `Provisional, tras ${count(matches, "duelo", "duelos")}`,
    matches: (matches) => `Tras ${count(matches, "duelo", "duelos")}`,
  },
  mine: {
    title: "Tu índice",
    rating: "Índice",
    matches: "Duelos puntuables",
    rank: "Puesto",
    guest:
      "Inicia sesión, y tus duelos te darán un índice, una gráfica y un puesto en la clasificación.",
    provisional: (matches) =>
      `Provisional. Podrás entrar en la clasificación tras ${count(matches, "duelo puntuable", "duelos puntuables")} más.`,
    tooLight:
      "Provisional. En tus duelos ha habido poco en juego: juega algunos hasta el final para entrar en la clasificación.",
    unlisted:
      "La clasificación incluye a quienes jugaron un duelo puntuable en los últimos 30 días.",
    failed: "No se pudo cargar tu índice",
    play: "Buscar rival",
    playComputer: "Jugar con la máquina",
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
      "Un duelo puntuable te busca rival, y sus revanchas también puntúan. Todo el mundo empieza en 1500.",
      "Si no hay nadie, puedes jugar con la máquina, que juega más o menos a tu índice. Ese duelo cuenta como cualquier otro.",
      "Tu índice se acerca al nivel de tus jugadas. Elegir siempre la mejor columna vale 2000, y elegir al azar, menos de 1200.",
      "Un duelo cuenta según lo que había en juego en tus decisiones. Si se corta o se decide pronto, cuenta poco.",
      "No influyen ni el resultado ni el índice de tu rival. Puedes subir tras perder y bajar tras ganar, y un duelo contra un invitado también cuenta.",
      "Abandonar o agotar el tiempo regala toda la probabilidad de ganar que te quedaba, y nunca sube tu índice.",
    ],
  },
} satisfies typeof english;
