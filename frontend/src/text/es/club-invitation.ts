import type english from "../en/club-invitation";

export default {
  title: "Te invitan a un club",
  description: "Únete a una liga de dados privada: un intento al día, y un campeón cada semana.",
  failed: "La invitación no se cargó",
  eyebrow: "Invitación a un club",
  door: {
    heading: "Inicia sesión para unirte",
    reason: "Tengas cuenta o no, te enviamos un código por correo.",
    action: "Unirme al club",
  },
  joinAs: (nickname) => `Te unirás como ${nickname}, con tus resultados de esta semana.`,
  joining: "Entrando…",
  welcome: {
    joined: "¡Ya estás dentro!",
    already: "Ya eres miembro",
    toPlay: "Los dados de hoy te esperan, y tu puntuación entra en la clasificación del club.",
    played: "Ya usaste el intento de hoy. Mira en qué puesto vas.",
    play: "Jugar el reto oficial",
    see: "Ver el club",
  },
  points: [
    "Todo el mundo tiene los mismos dados y los mismos cinco problemas, una vez al día. Lleva unos minutos.",
    "Cuentan tus cinco mejores días de la semana, y cada semana tiene sus campeones.",
    "Los miembros ven tu apodo y tus resultados, nunca tu correo.",
  ],
  isFull: (club) => `El club ${club} está lleno`,
  playCasual: "Jugar el reto libre",
  refused: {
    wrong: {
      title: "Esta invitación no lleva a ningún club",
      text: "Puede que el enlace esté cortado o mal escrito, o que el club se haya eliminado. Pide a un miembro que lo reenvíe.",
    },
    replaced: {
      title: "Esta invitación se reemplazó",
      text: "El club tiene un enlace nuevo: pídeselo a un miembro. Si ya te habías unido, sigues dentro.",
    },
    removed: {
      title: "Te quitaron de este club",
      text: "Esta invitación ya no te deja entrar. Su responsable puede crear una nueva que sí lo haga.",
    },
    full: {
      title: "Este club está lleno",
      text: "Un club admite 100 miembros. Vuelve a probar este enlace cuando alguien salga, o crea tu propio club.",
    },
    tooMany: {
      title: "Ya estás en 10 clubes",
      text: "Es el límite. Sal de uno y vuelve a abrir esta invitación.",
    },
  },
} satisfies typeof english;
