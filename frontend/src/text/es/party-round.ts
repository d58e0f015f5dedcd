import type english from "../en/party-round";
import { count } from "../format";

export default {
  timeLeft: "Tiempo restante",
  over: "La ronda terminó",
  standings: "Ver la clasificación",
  turn: {
    about:
      "Todos tiran a la vez, cada uno con sus dados. Al acabarse el tiempo, tus dados se anotan tal como estén.",
    warning: (seconds) => `${count(seconds, "segundo", "segundos")} para que acabe la ronda.`,
    notAwaited: "Te perdiste una ronda: tira para que esta te espere.",
    tooLate: "Esa tirada llegó tarde, así que se anotaron los dados anteriores.",
    timedOut: "Se acabó el tiempo y tus dados se anotaron tal como estaban.",
    untouched: "La ronda terminó sin ti y se anotó tu primera tirada.",
    others: "Ver a los demás",
    scored: (points) => `Anotaste ${count(points, "punto", "puntos")}`,
    everyone: "Los dados de los jugadores",
    waitingFor: (names) => `Esperando a ${names}`,
    atThrow: (number) => `Puntos tras la tirada ${number}:`,
    banked: "Puntos anotados:",
  },
  games: {
    over: "Tu partida terminó",
    halves: "No se pudo terminar, así que hay medio punto para cada uno.",
    others: "Ver las otras mesas",
    all: "Las mesas",
    stillOn: (games) => `${count(games, "partida", "partidas")} en juego`,
    table: (number) => `Mesa ${number}`,
    watch: "Mirar",
    finished: "Terminada",
    won: "ganó",
    drew: "empató",
  },
  why: {
    host: { title: "La ronda está en juego", text: "Eres el anfitrión y no juegas." },
    onlooker: { title: "La ronda está en juego", text: "Estás mirando, sin plaza." },
    removed: { title: "Estás mirando", text: "El anfitrión te expulsó de esta fiesta." },
    left: "No juegas esta ronda",
    bye: {
      title: "Descansas en esta ronda",
      text: "El número de jugadores es impar. Recibes un punto, como por una victoria.",
    },
    tooLate: {
      title: "La ronda está en juego",
      text: "Esta última ronda empezó sin ti. Tus puntos siguen contando.",
    },
    next: "Juegas desde la próxima ronda",
  },
} satisfies typeof english;
