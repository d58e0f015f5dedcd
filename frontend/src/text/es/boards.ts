import type english from "../en/boards";
import { count, formatNumber } from "../format";

const players = (number: number) => count(number, "participante", "participantes");

export default {
  title: "Clasificaciones",
  refresh: "Actualizar las clasificaciones",
  span: "Clasificación",
  kinds: { daily: "Día", week: "Siete días" },
  ofDay: (number, day) => `${players(number)} el ${day}`,
  ofWeek: (number, from, to) => `${players(number)}, del ${from} al ${to}`,
  rank: "Puesto",
  player: "Apodo",
  score: "Puntos",
  total: "Total",
  you: "Tú",
  nameless: "Sin apodo",
  more: "Ver más",
  failed: "No se pudo cargar la clasificación",
  ownFailed: "No se pudo cargar tu puesto. Actualiza las clasificaciones para reintentarlo.",
  emptyToday: {
    title: "Aún no hay puntuaciones",
    text: "Quien termine primero se pone en cabeza.",
  },
  emptyBefore: {
    title: "Sin puntuaciones",
    text: "Nadie terminó un turno en esa fecha. Prueba otro día.",
  },
  accountsOnly: {
    title: "Inicia sesión para ver las clasificaciones",
    text: "Esta sala es de una organización. Solo sus cuentas ven los nombres y las puntuaciones.",
  },
  expired: {
    title: "Esta clasificación ya no existe",
    text: "Las clasificaciones se conservan 35 días. Prueba una más reciente.",
  },
  spread: {
    title: (day) => `Puntuaciones del ${day}`,
    bar: (score, number) => `${players(number)} con ${score} puntos`,
    you: (score) => `Tú: ${score}`,
    players: (number) => `${count(number, "participante terminó", "participantes terminaron")}.`,
    beat: (beaten, others) =>
      `Superas a ${formatNumber(beaten)} de ${count(others, "rival", "rivales")}.`,
    comeBack: "Vuelve mañana para ver lo máximo que permitían estos dados.",
  },
  best: {
    unfinished:
      "Tu turno no había terminado al cerrarse el día, a las 00:10 UTC. Por eso no tiene puntuación y no cuenta en la clasificación ni en la racha.",
    yours: "Tu puntuación",
    possible: "Máximo posible",
    unproven: "La prueba de este día no es válida, así que no se pueden mostrar sus dados.",
    review: "Repasar tu turno",
    check: "Verificar estos dados",
  },
} satisfies typeof english;
