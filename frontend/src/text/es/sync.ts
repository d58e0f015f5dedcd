import type english from "../en/sync";
import { count, formatNumber } from "../format";

export default {
  keep: {
    title: "¿Guardar tus partidas con tu cuenta?",
    text: "Así tus rachas, tu torneo y tu historial te siguen a cualquier dispositivo. Puedes cambiarlo en la pestaña Yo.",
    yes: "Guardarlas",
    no: "Solo en este dispositivo",
  },
  whose: {
    title: "¿De quién son estas partidas?",
    signedOut: (games) =>
      `${count(games, "partida se jugó", "partidas se jugaron")} en este navegador sin iniciar sesión.`,
    earlier: (games) =>
      `Este navegador tiene ${count(games, "partida", "partidas")} de una cuenta anterior con tu correo.`,
    guest: (nickname) =>
      `Tu respuesta vale para los duelos en línea jugados aquí como \u2068${nickname}\u2069.`,
    yes: "Son mías",
    no: "No son mías",
    tableTaken: "Una partida se quedó aparte, porque ya tienes la tuya en esa mesa.",
    noRoom:
      "Este navegador no pudo guardar todas esas partidas como tuyas. Las demás esperan en la pestaña Yo.",
    apart: (games) =>
      `${count(games, "partida de este navegador queda", "partidas de este navegador quedan")} aparte de las tuyas.`,
    askAgain: "Preguntar de nuevo",
  },
  leaving: {
    title: "¿Cerrar sesión?",
    text: "Tus partidas se quedan en este dispositivo, ocultas hasta que vuelvas.",
    signOut: "Cerrar sesión",
    orRemove: "Si el dispositivo no es tuyo, también puedes quitarlas de él.",
    checking: "Comprobando qué tiene tu cuenta…",
    allKept: "Tu cuenta las tiene todas.",
    onlyHere: (games) =>
      `${count(games, "partida no existe en otro lugar, y se perdería", "partidas no existen en otro lugar, y se perderían")}.`,
    unreached: (games) =>
      `No se pudo conectar con tu cuenta, así que quizá ${count(games, "partida no exista", "partidas no existan")} en otro lugar.`,
    remove: "Quitarlas y cerrar sesión",
  },
  lapsed: "Tu sesión se cerró. Inicia sesión para volver a ver tu progreso.",
  signedOut:
    "Inicia sesión para guardar tu progreso con una cuenta y tenerlo en todos tus dispositivos.",
  signIn: "Iniciar sesión",
  off: "Lo que juegues aquí se queda en este dispositivo, aparte de tu cuenta.",
  turnOn: "Guardarlo con mi cuenta",
  upToDate: "Tu progreso está al día.",
  restUpToDate: "El resto de tu progreso está al día.",
  about: "Se guarda con tu cuenta.",
  checkedAt: (time) => `Última comprobación con tu cuenta: ${time}.`,
  working: "Actualizando tu progreso…",
  moving: (done, total) =>
    `Actualizando: ${formatNumber(done)} de ${count(total, "partida", "partidas")}`,
  waiting: (games) =>
    `${count(games, "partida de aquí aún no llegó", "partidas de aquí aún no llegaron")} a tu cuenta.`,
  checkNow: "Comprobar",
  stop: "Detener en este dispositivo",
  failures: {
    offline: "No tienes conexión. Tu progreso se pondrá al día cuando vuelva.",
    failed: "No se pudo conectar con tu cuenta. Tu progreso está a salvo aquí, y se pondrá al día.",
    limited:
      "Tu cuenta no admite más partidas por ahora. Están a salvo aquí, y se enviarán más tarde.",
    hallFull:
      "El servidor no puede guardar partidas ahora. Están a salvo aquí, y se enviarán más tarde.",
    noRoom:
      "Tus partidas llegaron a tu cuenta, pero este navegador no tiene espacio para guardarlas todas. Libera espacio en Estadísticas.",
    damaged:
      "Tu progreso no se puede actualizar, porque hay datos en este navegador que no se pueden leer.",
  },
  refused: {
    invalid: (games) =>
      `Tu cuenta rechazó ${count(games, "partida dañada, que se queda", "partidas dañadas, que se quedan")} en este dispositivo:`,
    full: (games) =>
      `Tu cuenta está llena, así que ${count(games, "partida se queda", "partidas se quedan")} en este dispositivo:`,
  },
} satisfies typeof english;
