import type english from "../en/sync";
import { count, formatNumber } from "../format";

export default {
  title: "Tu progreso",
  offer: {
    title: "Tu progreso se guardará con tu cuenta.",
    text: "Te sigue a cualquier dispositivo.",
    joins: "Si juegas, se le suma lo jugado aquí.",
    agree: "Guardarlo",
    decline: "No en este dispositivo",
    declined: "Lo que juegues aquí se queda en este dispositivo. Puedes cambiarlo en Estadísticas.",
  },
  joined: "Tu progreso ya se guarda con tu cuenta.",
  lapsed: "Tu sesión se cerró. Inicia sesión para volver a ver tu progreso.",
  signedOut:
    "Inicia sesión para guardar tu progreso con una cuenta y tenerlo en todos tus dispositivos.",
  signIn: "Iniciar sesión",
  off: "Lo que juegues aquí se queda en este dispositivo, aparte de tu cuenta.",
  turnOn: "Guardarlo con mi cuenta",
  upToDate: "Tu progreso está al día.",
  restUpToDate: "El resto de tu progreso está al día.",
  about: "Se guarda con tu cuenta. Al cerrar sesión, sale de este dispositivo hasta que vuelvas.",
  working: "Actualizando tu progreso…",
  moving: (done, total) =>
    `Actualizando: ${formatNumber(done)} de ${count(total, "partida", "partidas")}`,
  waiting: (games) =>
    `${count(games, "partida de aquí aún no llegó", "partidas de aquí aún no llegaron")} a tu cuenta.`,
  checkNow: "Comprobar",
  stop: {
    action: "Detener aquí",
    title: "¿Detener en este dispositivo?",
    text: "Las partidas que ya tiene tu cuenta saldrán de este dispositivo y seguirán en la cuenta. Lo que juegues aquí se quedará aquí. Puedes activarlo de nuevo cuando quieras.",
    confirm: "Detener",
  },
  hitches: {
    offline: "No tienes conexión. Tu progreso se pondrá al día cuando vuelva.",
    failed: "No se pudo conectar con tu cuenta. Tu progreso está a salvo aquí, y se pondrá al día.",
    noRoom:
      "Este navegador no tiene espacio para el resto de tu progreso. Libera espacio en Estadísticas.",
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
