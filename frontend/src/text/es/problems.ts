import type english from "../en/problems";
import { count } from "../format";

export default {
  codes: {
    offline: "No tienes conexión. Conéctate y vuelve a intentarlo.",
    unreachable: "La sala no responde. Revisa tu conexión y vuelve a intentarlo.",
    unavailable: "La sala está muy concurrida. Inténtalo en un momento.",
    internal: "Algo falló de nuestro lado. Inténtalo en un momento.",
    slow_down: "Demasiados intentos por ahora. Espera un poco y vuelve a intentarlo.",
    invalid: "El servidor no pudo aceptarlo. Recarga la página y vuelve a intentarlo.",
    too_large: "Es demasiado largo para enviarlo. Acórtalo y vuelve a intentarlo.",
    not_json: "El servidor no pudo leerlo. Recarga la página y vuelve a intentarlo.",
    cross_origin: "Esta dirección no llega a la sala. Abre Dicehall en su dirección habitual.",
    not_found: "Aquí no hay nada. Puede haber caducado: revisa el enlace o el día.",
    cookies_needed: "Hacen falta cookies. Permítelas en este sitio y vuelve a intentarlo.",
    bad_code: "Ese código es incorrecto, ya se usó o caducó. Revísalo o pide otro.",
    domain_forbidden: "Esta sala es solo para los correos de su organización.",
    mail_failed:
      "No pudimos enviar el correo. Revisa la dirección y vuelve a intentarlo en unos minutos. Si sigue fallando, puede estar bloqueada: usa otra, o escribe a quien administra la sala (mira Privacidad).",
    signed_out: "Tu sesión se cerró. Inicia sesión de nuevo para seguir.",
    account_needed: "Para competir necesitas una cuenta. Primero inicia sesión con tu correo.",
    nickname_needed: "Primero elige un apodo.",
    nickname_taken: "Alguien ya tiene ese apodo. Prueba otro.",
    nickname_forbidden: "Ese apodo no está permitido aquí. Prueba otro.",
    stale: "Esta partida avanzó en otra pestaña o en otro dispositivo. Sigue desde aquí.",
    finished: "Esta partida ya terminó. Este fue el resultado.",
    day_closed: "Ese día ya cerró. Los dados de hoy te esperan.",
    day_open: "Ese día aún se está jugando. Vuelve cuando cierre, a las 00:10 UTC.",
    full: "Los dos lugares están ocupados. Crea tu propio duelo.",
    expired: "A este duelo se le agotó el tiempo. Crea otro.",
    not_seated: "No tienes lugar en este duelo. Ábrelo donde te uniste, o inicia sesión.",
    not_started: "El duelo no ha empezado. Espera a que se una tu rival.",
    not_your_turn: "Le toca a tu rival. Espera su jugada.",
    not_finished: "Este duelo sigue en marcha. Termínalo primero.",
    too_many_clubs: "Ya estás en 10 clubes. Sal de uno para hacer lugar.",
    not_owner: "Solo el responsable del club puede hacerlo.",
  },
  cannotSave:
    "La sala no puede guardar nada por ahora. Inténtalo más tarde o avisa a quien la administra.",
  accountsOnly: (email) =>
    `Las altas nuevas están en pausa por hoy. Si ${email} tiene cuenta, hay un código en camino. Si no, inténtalo mañana.`,
  waitMinutes: (minutes) =>
    `Demasiados intentos por ahora. Inténtalo en ${count(minutes, "minuto", "minutos")}.`,
  waitHours: (hours) =>
    `Demasiados intentos por ahora. Inténtalo en ${count(hours, "hora", "horas")}.`,
} satisfies typeof english;
