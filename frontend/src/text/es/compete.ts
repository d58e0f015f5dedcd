import type english from "../en/compete";
import { count, formatNumber } from "../format";

export default {
  title: "Compite en el reto oficial del día",
  description:
    "Un intento al día en Cuatro Tiradas, con los mismos dados secretos que el resto, y clasificación diaria y de siete días.",
  heading: "Reto oficial",
  lead: "Los mismos dados secretos para todo el mundo, y un intento al día.",
  failed: "La competición no está disponible",
  playCasual: "Jugar el reto libre",
  signIn: "Iniciar sesión",
  goBack: "Volver",
  reasons: {
    visitor: "Te enviamos un código por correo, y tu puntuación entra en la clasificación.",
    guest: "Te enviamos un código por correo. Conservas los duelos que jugaste sin cuenta.",
  },
  lapsed: "Tu sesión se cerró. Tus tiradas se conservan: inicia sesión de nuevo para seguir.",
  nickname: {
    heading: "Elige un apodo",
    text: "Todo el mundo lo ve en las clasificaciones. Puedes cambiarlo después.",
    action: "Guardar apodo",
  },
  ready: { heading: "Los dados de hoy te esperan", action: "Jugar el reto oficial" },
  resume: { heading: "Tu turno está en marcha", action: "Volver a la mesa" },
  scored: (score) => `Anotaste ${score}`,
  placing: (rank, players) =>
    `Puesto ${formatNumber(rank)} de ${count(players, "participante", "participantes")}`,
  table: {
    about:
      "Hoy todo el mundo tiene los mismos dados secretos. Cada tirada se conserva, así que puedes terminar en cualquier dispositivo.",
    oneGo: "Un intento al día. Cuenta para la clasificación.",
    boards: "Clasificación",
    seeBoards: "Clasificación",
    kept: "Tus tiradas se conservan.",
    caughtUp: "Tu turno ya había avanzado. Estos son tus dados ahora.",
    deadline: (left) => `Ya pasó la medianoche UTC. Tienes ${left}.`,
    closed: {
      title: "Ese día ya cerró",
      text: "El turno no terminó antes de las 00:10 UTC, así que no entra en la clasificación. Los dados de hoy te esperan.",
    },
    used: {
      title: "Ya usaste el intento de hoy",
      text: "Este correo jugó los dados de hoy con una cuenta ya eliminada. Habrá dados nuevos a medianoche UTC.",
    },
  },
} satisfies typeof english;
