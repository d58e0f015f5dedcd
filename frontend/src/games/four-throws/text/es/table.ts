import { count, formatList } from "../../../../text/format";
import type english from "../en/table";

export default {
  title: "Cuatro Tiradas en una mesa",
  description:
    "Cuatro Tiradas para dos a ocho personas ante una pantalla, con nuestros dados o los tuyos. Nosotros llevamos la cuenta.",
  heading: "Juego de mesa",
  lead: "De dos a ocho personas ante una pantalla. Gana el total más alto.",
  setup: {
    players: "Participantes",
    player: (number) => `Jugador ${number}`,
    add: "Añadir a alguien",
    remove: (name) => `Quitar a ${name}`,
    repeated: (name) => `${name} ya está jugando. Añade una inicial para distinguirlos.`,
    length: "Duración",
    rounds: (rounds) => count(rounds, "ronda", "rondas"),
    dice: "Dados",
    kinds: { screen: "En pantalla", real: "Dados reales" },
    hints: {
      screen: "El dispositivo pasa de mano en mano, y se tira en él.",
      real: "Juega cada turno con cuatro dados tuyos y escribe cómo quedaron.",
    },
    start: "Empezar la partida",
  },
  round: (round, rounds) => `Ronda ${round} de ${rounds}`,
  tieBreak: (number) => `Desempate ${number}`,
  about: "Turnos completos, por orden. Gana el total más alto.",
  toPlay: (name) => `Juega ${name}.`,
  tied: (names) =>
    names.length > 2
      ? `Empate entre ${names.length}: una tirada por persona.`
      : `${formatList(names)} empatan: una tirada por persona.`,
  scored: (name, score) => `${name} anotó ${score}.`,
  next: (name) => `Sigue: ${name}`,
  toResult: "Ver quién ganó",
  undo: "Deshacer",
  undone: (name, dice) => `Turno deshecho (${dice}). Juega ${name}.`,
  typed: {
    label: "Tus cuatro dados",
    hint: "Toca o escribe tus dados finales.",
    tieBreakHint: "Tira los cuatro una vez y escríbelos.",
    key: (face) => `Añadir un ${face}`,
    erase: "Borrar el último dado",
    score: "Anotar",
    scoreIt: (score) => `Anotar ${score}`,
    stray: (mark) => `«${mark}» no está en un dado. Usa del 1 al 6.`,
    miscount: (dice) => `Hay ${count(dice, "dado", "dados")}. Escribe cuatro.`,
  },
  sheet: {
    title: "Hoja de puntos",
    short: "Puntos",
    player: "Nombre",
    shortPlayer: (number) => `J${number}`,
    round: (number) => `Ronda ${number}`,
    total: "Total",
  },
  end: {
    action: "Terminar partida",
    title: "¿Terminar esta partida?",
    text: "La hoja de puntos se borra, y nadie gana.",
  },
  result: {
    wins: (name) => `¡Gana ${name}!`,
    total: (total) => count(total, "punto", "puntos"),
    onTieBreak: (total) => `${count(total, "punto", "puntos")}, y el desempate`,
    again: "Otra vez",
    change: "Cambiar nombres",
  },
} satisfies typeof english;
