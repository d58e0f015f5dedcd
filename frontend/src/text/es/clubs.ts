import type english from "../en/clubs";
import { count, formatNumber } from "../format";

export default {
  title: "Clubes",
  description:
    "Organiza una liga semanal privada para tu oficina, tu familia o tu grupo, con un solo enlace.",
  heading: "Clubes",
  lead: "Una liga privada para tu oficina, tu familia o tu grupo.",
  mine: "Mis clubes",
  failed: "Los clubes no están disponibles",
  members: (members) => count(members, "miembro", "miembros"),
  others: (others) => `${formatNumber(others)} más`,
  deletedAccount: "Cuenta eliminada",
  door: {
    heading: "Inicia sesión para ver tus clubes",
    reason: "Te enviamos un código por correo. Luego crea un club, o abre uno de los tuyos.",
  },
  nickname: {
    heading: "Elige un apodo",
    text: "Se ve en tus clubes y en las clasificaciones públicas. Puedes cambiarlo después.",
    action: "Guardar apodo",
  },
  start: {
    first: "Crea un club",
    another: "Crea otro club",
    text: "Ponle nombre y tendrás un enlace para invitar al resto. Para unirte a un club, pide su enlace a un miembro.",
    full: (most) => `Estás en ${most} clubes, que es el límite. Sal de uno para hacer lugar.`,
    action: "Crear el club",
  },
  name: {
    label: "Nombre del club",
    hint: (least, most) => `De ${least} a ${most} caracteres, en cualquier escritura.`,
    tooShort: (least) => `El nombre de un club necesita al menos ${least} caracteres.`,
    tooLong: (length, most) =>
      `Son ${length} caracteres. El nombre de un club admite ${most} como máximo.`,
    unusable: "Ese nombre tiene caracteres ocultos o demasiados símbolos. Prueba uno más sencillo.",
    forbidden: "Ese nombre no está permitido aquí. Prueba otro.",
  },
  standing: {
    now: (rank, members) => `Puesto ${rank} de ${members} esta semana`,
    yesterday: (rank, members) => `Puesto ${rank} de ${members} hasta ayer`,
    none: (members) => `${count(members, "miembro", "miembros")} · aún sin puesto`,
    short: (rank, members) => `Puesto ${rank} de ${members}`,
    see: "Clasificación",
    join: "Unirme",
  },
  how: {
    title: "Cómo funciona un club",
    points: [
      "Juega el reto oficial y los problemas como siempre. Tus resultados cuentan en cada uno de tus clubes.",
      "Cada semana, de lunes a domingo, tiene una clasificación del reto oficial y otra de los problemas.",
      "Cuentan tus cinco mejores días, así que puedes saltarte dos.",
      "Solo los miembros ven las clasificaciones. Un club admite hasta 100 miembros, y puedes estar en 10 clubes.",
    ],
  },
  links: {
    clubs: "Clubes",
    mine: "Mis clubes",
    first: { title: "Clubes", about: "Una liga privada para tu oficina, tu familia o tu grupo" },
    another: { title: "Crear otro club", about: "Un intento al día cuenta en todos" },
    invited: "Este club te invita. Termina de unirte.",
    dismiss: "Descartar la invitación",
  },
} satisfies typeof english;
