import type english from "../en/drills";
import { count, formatDay, formatNumber } from "../format";

export default {
  title: "Repetir mis errores",
  description: "Tus imprecisiones y errores graves, otra vez, empezando por los más costosos.",
  rules: (games, days) =>
    `Salen de tus últimas ${formatNumber(games)} partidas de cada juego, y de un reto diario solo cuando acaba su día. Si resuelves uno, vuelve en ${count(days, "día", "días")}, y queda superado al resolverlo de nuevo. Si lo fallas, vuelve al día siguiente.`,
  games: {
    knucklebones: {
      name: "Knucklebones",
      start: "Repetir mis jugadas",
      play: "Jugar a Knucklebones",
      empty: "Termina un duelo o una partida suelta, y tus fallos esperarán aquí.",
    },
    fourThrows: {
      name: "Cuatro Tiradas",
      start: "Repetir mis decisiones",
      play: "Jugar un turno de práctica",
      empty:
        "Los fallos de la práctica y los duelos llegan enseguida, y los de un reto, al día siguiente.",
    },
  },
  none: "No hay errores que repetir",
  piles: { waiting: "Para ahora", resting: "Volverán", retired: "Superados" },
  done: "Eso es todo por ahora.",
  comesBack: (day) => `El próximo vuelve el ${formatDay(day)}.`,
  left: (left) => (left ? `${formatNumber(left)} más` : "El último"),
  stop: "Dejarlo por ahora",
  next: "Siguiente error",
  finish: "Terminar",
  rests: (days) => `Resuelto. Vuelve en ${count(days, "día", "días")}.`,
  retired: "Resuelto dos veces: superado.",
  missed: "Vuelve mañana.",
  drop: {
    you: "Tú",
    opponent: "Rival",
    question: (die) => `¿Dónde va el ${die}?`,
    about: "Aquí fallaste en una partida. Las columnas están en otro orden.",
    played: (column, cost) =>
      `La columna ${column}, como en tu partida, cuesta ${formatNumber(cost, 1)} puntos de probabilidad de ganar.`,
    costs: (column, cost) =>
      `La columna ${column} cuesta ${formatNumber(cost, 1)} puntos de probabilidad de ganar.`,
  },
  hold: {
    dealt: (dice, throws) =>
      `Tienes ${dice}, y ${count(throws, "tirada", "tiradas")} más. ¿Qué es mejor?`,
    question: "¿Qué es mejor? Guarda y tira, o anota.",
    about: "Aquí fallaste en un turno. Tirar o Anotar da tu respuesta, y no se tira ningún dado.",
    best: (choice) => `Ideal: ${choice}`,
    played: (choice, cost) =>
      `«${choice}», como en tu turno, cuesta ${formatNumber(cost, 2)} puntos.`,
    costs: (choice, cost) => `«${choice}» cuesta ${formatNumber(cost, 2)} puntos.`,
  },
} satisfies typeof english;
