import type english from "../en/party";
import { count } from "../format";

export default {
  title: "Te invitan a una fiesta",
  description:
    "Una fiesta de dados en Dicehall, cada cual en su teléfono. Elige un apodo y juega. Sin cuenta.",
  rounds: (rounds) => count(rounds, "ronda", "rondas"),
  players: (players) => count(players, "jugador", "jugadores"),
  others: (players) => `${players} más`,
  host: "Anfitrión",
  away: "Ausente",
  playToo: "Jugar también",
  yourRound: (round) => `Empezó la ronda ${round}`,
  rules: {
    "four-throws":
      "Todos tiran a la vez: hasta cuatro tiradas por ronda, y gana el total más alto.",
    knucklebones:
      "Una partida rápida por ronda, contra un rival nuevo. Gana quien sume más victorias.",
  },
  learn: {
    title: "Cómo jugar",
    lessons: {
      "four-throws": [
        "Toca dados para guardarlos, y tira el resto. Tienes cuatro tiradas.",
        "Tus dados se suman, con un bono por dados iguales o una escalera.",
        "Anota cuando te guste lo que ves.",
        "A los 60 segundos, tus dados se anotan como estén.",
      ],
      knucklebones: [
        "Toca una de tus tres columnas para poner tu dado.",
        "En una columna, los dados iguales cuentan doble o triple.",
        "Tu dado elimina los iguales de la columna de enfrente.",
        "Cuando se llena una bandeja, gana el total más alto.",
        "Juega en 15 segundos, o pierdes la partida.",
      ],
    },
  },
  standing: {
    waiting: "Esperando para empezar",
    playing: (round, rounds) => `Ronda ${round} de ${rounds}`,
    between: (round, rounds) => `Tras la ronda ${round} de ${rounds}`,
    finished: "Los resultados de la fiesta",
    expired: "Sin terminar",
  },
  newParty: {
    title: "Organizar una fiesta",
    description:
      "Pon un código QR en un televisor o en una llamada, y hasta 40 personas juegan a los dados en su teléfono. Sin cuenta.",
    about: "Un código QR, hasta 40 teléfonos y un podio en un cuarto de hora.",
    pitches: {
      "four-throws": "Todos tiran a la vez.",
      knucklebones: "Por parejas, sin eliminados.",
    },
    rounds: "Rondas",
    localOnly:
      "Ningún teléfono llega a la dirección de esta página. Para que entren, ábrela antes con la dirección de este ordenador en tu red.",
    fewRounds: "Con cuatro jugadores o menos, tiene tres rondas.",
    role: "Tu papel",
    roles: { plays: "Yo también juego", runs: "Solo la dirijo" },
    how: "Cómo funciona",
    steps: [
      "Muestra el código QR, en esta pantalla o en un televisor.",
      "Cada cual lo escanea y elige un apodo. Nadie necesita una cuenta.",
      "Tú empiezas cada ronda. Al final se ve el podio, y quién jugó mejor.",
    ],
    unseenName: "Solo se verá si decides jugar.",
    action: "Abrir la fiesta",
  },
  mine: {
    shortcut: "Fiesta",
    title: "Fiestas",
    open: "Mis fiestas en curso",
    failed: "No se pudieron cargar tus fiestas",
  },
  invitation: {
    from: (name) => `${name} te invita a una fiesta`,
    left: "Saliste de esta fiesta",
    late: (round) => `La fiesta ya empezó. Jugarás desde la ronda ${round}.`,
    hint: "Lo verán todos en la fiesta.",
    join: "Unirme a la fiesta",
    watch: "Solo mirar",
    signInFirst: "¿Tienes una cuenta o eres el anfitrión?",
  },
  lobby: {
    titles: {
      host: "Reúne a tus jugadores",
      player: "Ya estás dentro",
      onlooker: "La fiesta se prepara",
    },
    waiting: "Deja esta página abierta. Tu mesa aparece cuando empiece el anfitrión.",
    start: "Empezar",
    tooFew: (players) => `Hacen falta ${players} jugadores`,
    crowd: "Quién está",
    nobody: "Nadie todavía. Los jugadores aparecen aquí al unirse.",
    count: (players) => `Hay ${count(players, "jugador", "jugadores")}`,
    arrived: (names, players) => `Recién llegados: ${names}. En total, ${players}.`,
  },
  invite: {
    title: "Invitar a más gente",
    scan: "Escanea para unirte. Sin cuenta.",
    locked: "La fiesta está cerrada, así que no entra nadie nuevo.",
    link: "El enlace de esta fiesta",
  },
  television: {
    title: "Mostrar en un televisor",
    about:
      "Abre este enlace en un televisor, o en una ventana que compartas en una llamada. Muestra el código QR, el juego y la clasificación, y no ocupa ninguna plaza.",
    link: "El enlace para un televisor",
    here: "Mostrar en esta pantalla",
    playing: "Tú también juegas, así que deja esta página a la vista para tu mesa.",
    apart: "Abrir en otra ventana",
  },
  rename: {
    title: "Cambiar mi apodo",
    taken: (name) => `Alguien aquí tiene un apodo muy parecido a ${name}. Elige otro.`,
    account: "Esto cambia el apodo de tu cuenta en todas partes.",
    save: "Guardar",
  },
  standings: {
    title: "Clasificación",
    round: "Ronda",
    up: (places) => `Sube ${count(places, "puesto", "puestos")}`,
    down: (places) => `Baja ${count(places, "puesto", "puestos")}`,
  },
  between: {
    place: (rank, players) => `Tu puesto: ${rank} de ${players}`,
    shared: "(compartido)",
    best: "Mejor de la ronda",
    won: "Victoria en esta ronda",
    climb: "Mayor subida",
    next: "Siguiente ronda",
    last: "Última ronda",
    waiting: (round) => `Esperando a que el anfitrión empiece la ronda ${round}.`,
    anyoneIn: (time) => `Cualquiera podrá en ${time}.`,
    anyone: "Parece que el anfitrión no está, así que cualquier jugador puede seguir.",
    late: (round) => `Ya estás dentro, y juegas desde la ronda ${round}.`,
    awarded: "Cada ronda que te perdiste te da su puntuación más baja.",
    left: "Cuentas como ausente, así que la próxima ronda se jugará sin ti. Conservas tus puntos.",
    idle: "Te perdiste tu turno, así que la próxima ronda no te esperará.",
    back: "Ya volví",
  },
  tools: {
    host: "Herramientas del anfitrión",
    player: "Jugadores y opciones",
    lock: { label: "Cerrar la fiesta", hint: "Mientras esté cerrada, no entra nadie nuevo." },
  },
  remove: {
    action: "Expulsar",
    name: (name) => `Expulsar a ${name}`,
    title: (name) => `¿Expulsar a ${name}?`,
    text: "Su nombre desaparece de todas las pantallas, y no podrá recuperar su plaza.",
    afterwards: "Su nombre desaparece de todas las pantallas. Ningún resultado cambia.",
    lock: {
      label: "Cerrar también la fiesta",
      hint: "Si no, podría volver a entrar como otra persona.",
    },
  },
  leave: {
    title: "Salir de la fiesta",
    action: "Salir",
    midRound: {
      "four-throws": "Tu turno se anotará tal como está.",
      knucklebones: "Perderás esta partida cuando se acabe tu tiempo.",
    },
    text: "Conservas tus puntos, y con este enlace puedes volver.",
    host: "Dejas de jugar, pero sigues siendo el anfitrión y puedes volver.",
  },
  finish: {
    title: "Terminar la fiesta ya",
    action: "Terminar",
    text: (round) =>
      `Termina para todos, y la clasificación tras la ronda ${round} decide el podio.`,
  },
  closed: {
    failed: "No se pudo cargar la fiesta",
    lookAgain: "Volver a comprobar",
    unknown: {
      title: "No hay ninguna fiesta en este enlace",
      text: "Comprueba que copiaste el enlace entero. Además, una fiesta se borra 30 días después de terminar.",
    },
    unplayed: { title: "Esta fiesta caducó", text: "Nadie la empezó en siete días." },
    unfinished: {
      title: "Esta fiesta quedó sin terminar",
      text: "Nadie empezó la siguiente ronda en una hora, así que no tiene ganador.",
    },
    full: {
      title: "Esta fiesta está llena",
      text: "Todas las plazas están ocupadas. Puede quedar una libre si alguien sale.",
    },
    locked: {
      title: "Esta fiesta está cerrada",
      text: "Pide al anfitrión que la abra si quieres jugar.",
    },
    lastRound: {
      title: "Ya empezó la última ronda",
      text: "Es tarde para unirse, pero puedes ver el final.",
    },
    removed: {
      title: "El anfitrión te expulsó",
      text: "Ya no puedes jugar en esta fiesta, pero puedes mirar.",
    },
  },
  refusals: {
    full: "La fiesta está llena o cerrada por ahora.",
    finished: "Ya es tarde: la fiesta está terminando o ya terminó.",
    expired: "Esta fiesta caducó.",
    stale: "La fiesta avanzó. Sigue desde aquí.",
    not_seated: "No tienes plaza en esta fiesta.",
    not_started: "Una ronda necesita al menos dos jugadores.",
    not_finished: "Hay una ronda en juego. Espera a que termine.",
    not_owner: "Por ahora, solo el anfitrión puede hacer eso.",
  },
} satisfies typeof english;
