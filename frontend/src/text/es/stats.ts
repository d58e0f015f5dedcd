import type { Day } from "../../lib/days";
import type english from "../en/stats";
import { count, formatDay, formatNumber } from "../format";

const date = (day: Day): string => formatDay(day, { dateStyle: "long" });

export default {
  title: "Estadísticas",
  description: "Tu nivel, rachas, puntuaciones y resultados de Knucklebones.",
  noTurns: "Aún no hay turnos",
  level: {
    title: "Nivel en Knucklebones",
    empty: {
      title: "Aún no tienes nivel",
      text: "Termina un duelo o una partida suelta sin pistas, y verás como qué rival juegas.",
    },
    accuracy: (accuracy, games) =>
      `Tu precisión es del ${accuracy} en ${games > 1 ? `tus últimas ${formatNumber(games)} partidas` : "tu última partida"} sin pistas.`,
    few: (games) => `Hacen falta ${count(games, "partida", "partidas")} para una idea fiable.`,
    chart: "Tu nivel tras cada partida",
    ago: (games) => `Hace ${count(games, "partida", "partidas")}`,
    now: "Ahora",
    point: (games, level, accuracy) =>
      `${games ? `Hace ${count(games, "partida", "partidas")}` : "Ahora"}: ${level}, precisión ${accuracy}`,
    habit: "Tu hábito más costoso",
    habitCost: (times, cost) =>
      `Ocurrió ${count(times, "vez", "veces")}, y costó ${formatNumber(cost, 1)} puntos de probabilidad de ganar por partida.`,
    noHabit: "Ningún tipo de error se repitió en estas partidas.",
  },
  streak: {
    title: "Rachas",
    empty: "Aún no tienes racha",
    current: "Racha actual",
    best: "Mejor racha",
    days: (days) => `${count(days, "día jugado", "días jugados")} en total.`,
    dice: {
      about: "Cuentan tanto el reto libre como el oficial. El día cambia a medianoche UTC.",
      play: "Jugar el reto de hoy",
    },
    puzzles: {
      about:
        "Un día entra en la racha cuando respondes los cinco, aciertes o no, si empezaste ese mismo día.",
      play: "Jugar los problemas de hoy",
    },
  },
  puzzles: { solved: "Problemas resueltos", share: "Aciertos", perfect: "Días perfectos" },
  calendar: {
    earlier: "Mes anterior",
    later: "Mes siguiente",
    dice: (day, score) => `${formatDay(day)}: anotaste ${formatNumber(score)}`,
    puzzles: (day, solved) =>
      `${formatDay(day)}: ${count(solved, "problema resuelto", "problemas resueltos")}`,
  },
  ladder: {
    empty: {
      title: "Aún no hay duelos",
      text: "Termina un duelo del torneo y aquí verás tus resultados contra cada rival.",
    },
    title: "Duelos de Knucklebones",
    opponent: "Rival",
    won: "Gan.",
    drawn: "Emp.",
    lost: "Perd.",
    play: "Jugar a Knucklebones",
  },
  scores: {
    title: "Puntos en Cuatro Tiradas",
    empty: "Termina un reto diario o un turno de práctica, y tus puntuaciones aparecerán aquí.",
    about: "Cuentan los retos diarios, la práctica y los duelos en línea. El juego de mesa, no.",
    average: "Tu media",
    highest: "Récord",
    turns: "Turnos",
    chart: "Cuántas veces lograste cada puntuación",
    bar: (score, turns) => `${count(score, "punto", "puntos")}: ${count(turns, "turno", "turnos")}`,
    bestPlay: (average) => `Juego perfecto: media de ${formatNumber(average, 1)}`,
  },
  accuracy: {
    title: "Precisión en Cuatro Tiradas",
    empty: "Cada decisión se compara con la mejor, para que veas cómo progresas.",
    overall: "Tu precisión",
    chart: "Evolución de tu precisión",
    period: ({ first, last, turns }, accuracy) =>
      `${first === last ? date(first) : `Del ${date(first)} al ${date(last)}`}: ${accuracy} en ${count(turns, "turno", "turnos")}`,
    about:
      "El 100 % es perfecto. Tus decisiones se juzgan por lo que podías saber, así que la suerte no influye.",
    unaided: "Los turnos jugados con la guía no cuentan.",
  },
} satisfies typeof english;
