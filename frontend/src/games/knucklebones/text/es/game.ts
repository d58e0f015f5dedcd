import { count } from "../../../../text/format";
import type english from "../en/game";

export default {
  title: "Knucklebones",
  description:
    "Juega a Knucklebones gratis y sin cuenta: supera un torneo de seis rivales, o comparte la pantalla con alguien.",
  you: "Tú",
  seats: ["Jugador A", "Jugador B"],
  status: {
    game: (game, games) => `Partida ${game} de ${games}.`,
    free: "Partida suelta.",
    aim: "Bandeja llena: gana el total más alto.",
    trial: "Partida de prueba.",
    yours: (die) => `Pon tu ${die}.`,
    theirs: (name, die) => `${name} sacó un ${die}…`,
    named: (name, die) => `${name}, pon tu ${die}.`,
    failed: "No se pudo cargar a tu rival.",
  },
  hint: "Pista",
  modes: {
    ladder: { name: "Torneo", line: "Al mejor de tres" },
    free: { name: "Partida suelta", line: "Contra quien quieras" },
  },
  restart: {
    match: {
      action: "Nuevo duelo",
      resume: "Volver a tu duelo",
    },
    game: {
      action: "Nueva partida",
      resume: "Volver a tu partida",
    },
  },
  opponents: "Rivales",
  twoPlayers: "Dos en un dispositivo",
  learn: "Tutorial",
  record: (won, drawn, lost) =>
    won + drawn + lost
      ? `${count(won, "victoria", "victorias")}${drawn ? `, ${count(drawn, "empate", "empates")}` : ""}, ${count(lost, "derrota", "derrotas")}`
      : "Aún no hay duelos",
  locked: (name) => `Vence antes a ${name}`,
  log: {
    title: "Esta partida",
    empty:
      "Junta dados iguales en una columna para multiplicarlos. Iguala los de tu rival para eliminarlos.",
    column: (column) => `Columna ${column}`,
    knockedOut: (removed, lost) => `${removed} fuera, −${lost}`,
    keys: "Presiona 1, 2 o 3 para jugar, o elige con las flechas y presiona Intro.",
  },
} satisfies typeof english;
