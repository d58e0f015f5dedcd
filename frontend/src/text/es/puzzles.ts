import type english from "../en/puzzles";
import { count, formatNumber } from "../format";

const chancePoints = (gap: number) => `${formatNumber(gap, 1)} puntos de probabilidad de ganar`;

export default {
  title: "Problemas diarios de Knucklebones",
  description:
    "Cinco posiciones de Knucklebones al día, iguales para todos. Elige la mejor columna y mira las probabilidades exactas y el porqué.",
  heading: "Problemas",
  you: "Tú",
  opponent: "Rival",
  number: (place, all) => `Problema ${place} de ${all}`,
  difficulty: ["Fácil", "Medio", "Complicado", "Difícil", "Muy difícil"],
  progress: (place, all, solved) =>
    `Problema ${place} de ${all}, con ${count(solved, "resuelto", "resueltos")}`,
  question: (die) => `¿Dónde va el ${die}?`,
  oneTry: "Elige la columna con más probabilidad de ganar. Tienes un solo intento.",
  rules: "Cómo se juega",
  right: (column, gap) => `¡Sí! La columna ${column} es la mejor, por ${chancePoints(gap)}.`,
  wrong: (column, gap) => `La columna ${column} era mejor, por ${chancePoints(gap)}.`,
  chance: (column, chance) => `Columna ${column}: ${chance} de probabilidad de ganar.`,
  playOn: "Seguir desde aquí",
  next: "Siguiente",
  toResult: "Mi resultado",
  score: (solved, all) => `${count(solved, "resuelto", "resueltos")} de ${all}`,
  verdicts: [
    "Un día duro. Vuelve a abrir cada problema para ver por qué.",
    "Es un comienzo. Abre los que fallaste para ver por qué.",
    "Nada mal: igual que Juno, el Jugador.",
    "Bien jugado. Juno, el Jugador, solo resuelve dos.",
    "Excelente. Alba, el Maestro, no lo hace mejor.",
    "¡Perfecto! Hasta Alba, el Maestro, falla el último.",
  ],
  openSolved: (place) => `Volver al problema ${place}: resuelto`,
  openMissed: (place) => `Volver al problema ${place}: fallado`,
  streak: (days) => `Racha de problemas: ${count(days, "día", "días")}`,
  answeredHere: "Ya respondidos en este navegador",
  outsideStreak: "Los días anteriores no cuentan para tu racha.",
  nextIn: (time) => `Nuevos problemas en ${time}`,
  shareHeading: (day) => `Problemas de Knucklebones de Dicehall, ${day}`,
  earlier: {
    yesterday: "Estos son los problemas de ayer.",
    of: (day) => `Estos son los problemas del ${day}.`,
    counts: "Termínalos y ese día contará en tu racha.",
    doesNotCount: "No cuentan para tu racha.",
  },
  toToday: "Problemas de hoy",
  days: "Días anteriores",
  daysNote: "Solo los de hoy cuentan para tu racha.",
  newer: "Días más recientes",
  older: "Días más antiguos",
  solvedOf: (solved, all) => `${solved} de ${all}`,
  begun: "Empezado",
  unplayed: "Por jugar",
  sending: {
    now: "Enviando tus respuestas…",
    waiting: "Aún no se han enviado a tu cuenta. Lo intentaremos hasta que cierre el día.",
    nameless: "Elige un apodo para guardar estas respuestas en tu cuenta",
    counted: "Guardado en tu cuenta.",
    late: "Estas respuestas llegaron demasiado tarde para tu cuenta. Tu racha sigue en pie.",
    second: "Tu cuenta ya había respondido en otro dispositivo, y valen esas respuestas.",
    refused: "El servidor no aceptó estas respuestas. Se quedan en este dispositivo.",
  },
  cameLate: (day) =>
    `Tus respuestas del ${day} llegaron demasiado tarde para tu cuenta. Tu racha sigue en pie.`,
  notYet: {
    title: "Aún no han salido",
    text: "Los problemas nuevos salen cada día a medianoche UTC.",
  },
  tooOld: { title: "Ese día no hubo problemas", text: "Es anterior a los primeros." },
  offline: {
    title: "No tienes conexión",
    text: "Los problemas de este día no están en este dispositivo. Se cargarán cuando vuelva la conexión.",
  },
  failed: {
    title: "Los problemas no se cargaron",
    text: "Tus respuestas están a salvo. Inténtalo de nuevo en un momento.",
  },
} satisfies typeof english;
