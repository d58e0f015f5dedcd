import type english from "../en/party-end";
import { formatHalves, formatNumber, formatSigned } from "../format";

export default {
  youWon: "¡Ganaste la fiesta!",
  won: (name) => `${name} gana la fiesta`,
  over: "La fiesta terminó",
  podium: "Podio",
  place: (rank) => `Puesto ${rank}`,
  points: (points) => `${formatHalves(points)} ${points > 0 && points <= 1 ? "punto" : "puntos"}`,
  more: (others) => `y ${formatNumber(others)} más`,
  youCame: (rank, players) => `Quedaste en el puesto ${rank} de ${players}.`,
  youShare: (rank, players) => `Compartes el puesto ${rank} de ${players}.`,
  standings: "Clasificación final",
  awards: {
    best: "Jugó mejor",
    accuracy: (percent) => `${percent} de precisión`,
    kindest: "Mejores dados",
    luck: {
      "four-throws": (luck) => `${formatSigned(luck, 1)} puntos por turno`,
      knucklebones: (luck) =>
        `${formatSigned(luck, 1)} puntos de probabilidad de ganar por partida`,
    },
  },
  tie: {
    title: "El desempate",
    rolled: (points) => `Hubo empate a ${points}, así que cada uno tiró cuatro dados.`,
    roll: (number) => `Tirada ${number}`,
    skill: (points, name) =>
      `Hubo empate a ${points}. Desempata la precisión, y ${name} eligió mejor.`,
    seat: (points, name) =>
      `Hubo empate a ${points}, y también en precisión. ${name} gana por haberse unido antes.`,
    noChoice: "Sin decisiones",
    below: "A igual total, va delante la mayor precisión.",
  },
  reviews: {
    title: { "four-throws": "Repasa tus turnos", knucklebones: "Repasa tus partidas" },
    accuracy: (percent) => `Tu precisión en toda la fiesta: ${percent}.`,
    round: (round) => `Ronda ${round}`,
    against: (name) => `Contra ${name}`,
    won: "Victoria",
    lost: "Derrota",
    drawn: "Empate",
    failed: "No se pudieron cargar las rondas",
  },
  again: {
    play: "Jugar otra vez",
    other: (game) => `Pasar a ${game}`,
    ready: "La siguiente fiesta ya está abierta.",
    join: "Unirme a la siguiente fiesta",
    go: "Ir a la siguiente fiesta",
    wait: "Si el anfitrión abre otra fiesta, aparecerá aquí.",
    own: "Abrir mi propia fiesta",
  },
  share: {
    eyebrow: (game) => `Fiesta de ${game}`,
    iWon: (players) => `¡Gané una fiesta de ${players}!`,
    iCame: (rank, players) => `Quedé en el puesto ${rank} de ${players}.`,
  },
  fairness: {
    fair: {
      everyone:
        "Verificado en este navegador: los dados de todos estaban fijados antes de empezar la fiesta.",
      mine: "Verificado en este navegador: los dados de tus partidas estaban fijados antes de empezarlas.",
      top: "Verificado en este navegador: en la primera mesa, los dados de la última partida estaban fijados antes de empezarla.",
    },
  },
} satisfies typeof english;
