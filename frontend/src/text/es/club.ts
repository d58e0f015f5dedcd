import type english from "../en/club";
import { count } from "../format";

export default {
  title: "Tu club",
  description:
    "Quién jugó hoy, las clasificaciones de la semana y los campeones. Solo para miembros.",
  failed: "El club no se cargó",
  door: {
    heading: "Inicia sesión para ver este club",
    reason: "Es solo para sus miembros. Te enviamos un código por correo.",
  },
  missing: {
    title: "Este no es uno de tus clubes",
    text: "Solo los miembros ven un club, así que pídeles una invitación. Si eras miembro, saliste, te quitaron o el club se eliminó.",
  },
  games: { dice: "Reto oficial", puzzles: "Problemas" },
  results: {
    dice: (score) => count(score, "punto", "puntos"),
    puzzles: (solved) => count(solved, "resuelto", "resueltos"),
  },
  andMore: (members) => `… y ${members} más`,
  showAll: (members) => `Ver los ${members}`,
  showFewer: "Ver menos",
  alreadyGone: "Eso ya se hizo, en otra pestaña o lo hizo otra persona.",
  today: {
    title: "Quién jugó hoy",
    count: (played, members) => `${played} de ${members}`,
    nobody: "nadie todavía",
    go: "Jugar",
    play: { dice: "Jugar el reto oficial", puzzles: "Jugar los problemas" },
    own: "Tu resultado:",
    uncounted: "Jugado, pero no cuenta",
  },
  week: {
    title: "Las clasificaciones del club",
    table: "Clasificación",
    present: "Esta semana",
    last: "Semana pasada",
    earlier: "Semana anterior",
    later: "Semana siguiente",
    refresh: "Actualizar las clasificaciones",
    failed: "La clasificación no se cargó",
    captions: {
      open: (week) => `${week}, hasta ahora`,
      yesterday: (week) => `${week}, hasta ayer`,
      closed: (week) => `${week}, definitiva`,
    },
    figures: { dice: "Puntos", puzzles: "Resueltos" },
    veiled: {
      dice: "Verás las puntuaciones de hoy cuando juegues el reto oficial.",
      puzzles: "Verás los resultados de hoy cuando juegues los problemas.",
    },
    share: "Compartir la clasificación",
    rule: "Cuentan los cinco mejores días de cada miembro. La semana termina el domingo a medianoche UTC.",
  },
  days: {
    title: "Día a día",
    counted: (day, result) => `${day}: ${result}.`,
    dropped: (day, result) => `${day}: ${result}, fuera de los cinco mejores.`,
    hidden: (day) => `${day}: jugó.`,
    none: "Ningún día jugado.",
  },
  champions: {
    title: "Campeones",
    none: "Quien lidera una clasificación al terminar la semana es su campeón, y queda aquí para siempre.",
    nobody: "Nadie puntuó esa semana.",
    open: (week) => `Ver la clasificación del ${week}`,
    more: "Semanas anteriores",
    failed: "Los campeones no se cargaron",
  },
  invite: {
    open: "Invitar",
    first: "Invita al resto",
    title: "Invitar al club",
    text: "Cualquiera que tenga este enlace puede unirse, así que envíalo solo a tu grupo.",
    full: (most) =>
      `El club está lleno, con ${most} miembros. Este enlace volverá a servir cuando alguien salga.`,
    link: "El enlace de la invitación",
    copy: "Copiar enlace",
    qr: "Un código QR de la invitación",
    scan: "¿Están cerca? Que escaneen esto con la cámara.",
    pitch: (club) =>
      `Únete a ${club}, nuestro club en Dicehall. Un intento al día, y un campeón cada semana:`,
  },
  members: {
    title: "Miembros",
    you: "Tú",
    owner: "Responsable",
    remove: "Quitar",
    removeOne: (name) => `Quitar a ${name}`,
    confirm: (name) => `¿Quitar a ${name}?`,
    warning:
      "Sale de las clasificaciones de esta semana, y las semanas pasadas no cambian. El club recibe una invitación nueva, y el enlace actual deja de funcionar.",
    removed: (name) =>
      `${name} ya no es miembro, y el enlace y el código QR anteriores ya no funcionan.`,
    newLink: "El club tiene un enlace nuevo",
  },
  tools: {
    title: "Herramientas de responsable",
    rename: "Cambiar el nombre",
    save: "Guardar",
    renamed: "Nombre cambiado.",
    replace: {
      open: "Reemplazar la invitación",
      title: "¿Reemplazar la invitación?",
      text: "El enlace y el código QR actuales dejan de servir, y recibes otros nuevos. Todos los miembros se quedan.",
      action: "Reemplazar",
    },
    leave: {
      open: "Salir del club",
      title: (club) => `¿Salir de ${club}?`,
      text: "Sales de las clasificaciones de esta semana, y las pasadas no cambian. Necesitarás una invitación para volver.",
      asOwner:
        "El miembro más antiguo pasa a ser responsable. Sales de las clasificaciones de esta semana, y necesitarás una invitación para volver.",
      action: "Salir",
    },
    delete: {
      open: "Eliminar el club",
      title: (club) => `¿Eliminar ${club}?`,
      text: "Esto borra el club para todos sus miembros, con sus semanas pasadas y sus campeones. No se puede deshacer. Cada quien conserva sus puntuaciones.",
      action: "Eliminar para siempre",
    },
  },
  parted: {
    left: {
      title: "Saliste del club",
      text: "Tus puntuaciones siguen contando en las clasificaciones públicas y en tus otros clubes.",
    },
    deleted: {
      title: "El club se eliminó",
      text: "Sus clasificaciones se borraron, y su invitación ya no sirve.",
    },
  },
} satisfies typeof english;
