import { count } from "../../../../text/format";
import type english from "../en/reasons";

const points = (value: number) => count(value, "punto", "puntos");
const cells = (value: number) => count(value, "casilla libre", "casillas libres");

export default {
  some: {
    one: (face) => `un ${face}`,
    two: (face) => `una pareja de ${face}`,
    three: (face) => `un trío de ${face}`,
  },
  the: {
    one: (face) => `el ${face}`,
    two: (face) => `la pareja de ${face}`,
    three: (face) => `el trío de ${face}`,
  },
  made: {
    two: (face) => `una pareja de ${face}`,
    three: (face) => `un trío de ${face}`,
  },
  knockOut: (good, dice, swing, other, bad) =>
    `La columna ${good} elimina ${dice}: mueve el marcador ${points(swing)}, frente a ${other} en la columna ${bad}.`,
  match: (good, dice, gain, other, bad) =>
    `La columna ${good} forma ${dice}: suma ${points(gain)}, frente a ${other} en la columna ${bad}.`,
  matchSwing: (good, dice, swing, other, bad) =>
    `La columna ${good} forma ${dice}: mueve el marcador ${points(swing)}, frente a ${other} en la columna ${bad}.`,
  shelter: (good, bad, die) =>
    `La columna ${good} tiene enfrente una columna llena, así que el ${die} queda a salvo por ahora; en la columna ${bad} podrían eliminarlo.`,
  spread: (good, bad, dice, lost) =>
    `La columna ${good} reparte el riesgo: en la columna ${bad}, ${dice} podría perder sus ${points(lost)} de un solo golpe.`,
  uncover: (good, bad, dice) =>
    `Jugar en la columna ${good} deja a salvo ${dice} de la columna ${bad}: eliminar ahí reabriría la columna llena de enfrente.`,
  unblock: (good, bad, dice) =>
    `Jugar en la columna ${good} deja llena la columna ${bad} del rival: eliminar ahí le daría espacio para combinar ${dice}.`,
  block: (good, bad, dice) =>
    `Jugar en la columna ${good} reserva la última casilla de la columna ${bad} para combinar ${dice}.`,
  crowd: (good, bad, dice) =>
    `Jugar en la columna ${good} reserva las dos casillas libres de la columna ${bad} para combinar ${dice}.`,
  grow: (good, bad, die) =>
    `La columna ${good} deja espacio para otro ${die}, mientras que la columna ${bad} quedaría llena.`,
  growTriple: (good, bad, die) =>
    `La columna ${good} deja espacio para un trío de ${die}, y la columna ${bad} solo para una pareja.`,
  room: (good, bad) =>
    `Jugar en la columna ${good}, aún vacía, reserva las dos casillas libres de la columna ${bad} para más adelante.`,
  lastCell: (good, bad) =>
    `Jugar en la columna ${good} reserva la última casilla de la columna ${bad} para más adelante.`,
  harbour: (good, bad) =>
    `Jugar en la columna ${good} deja abierta la columna ${bad}: llenarla daría al rival una columna sin riesgo.`,
  clog: (good, bad, die) =>
    `Jugar en la columna ${good} deja el ${die} estorbando en la columna ${bad} del rival: eliminarlo liberaría una casilla para un dado mejor.`,
  reach: (good, bad, dice) =>
    `Jugar en la columna ${good} reserva las dos casillas libres de la columna ${bad}, para tener más opciones de eliminar ${dice} de enfrente.`,
  threat: (good, bad, dice) =>
    `Jugar en la columna ${good} reserva la última casilla de la columna ${bad} para eliminar ${dice} de enfrente.`,
  hurry: (good, bad, lead, few, many) =>
    `La columna ${good} acelera el final con ${points(lead)} de ventaja: deja al rival ${cells(few)}, frente a ${many} tras la columna ${bad}.`,
  prolong: (good, bad, many, few) =>
    `La columna ${good} da tiempo para remontar: al eliminar, deja al rival ${cells(many)}, frente a ${few} tras la columna ${bad}.`,
  lastRoll: (good, bad, few, many) =>
    `Tras la columna ${good}, la próxima tirada del rival gana la partida ${few} de cada 6 veces; tras la columna ${bad}, ${many} de cada 6.`,
  survive: (good, bad, many) =>
    `Tras la columna ${good}, la próxima tirada del rival no puede ganar la partida; tras la columna ${bad}, gana ${many} de cada 6 veces.`,
  lost: (good, bad) =>
    `La columna ${good} mantiene viva la partida: tras la columna ${bad}, el rival gana con cualquier dado.`,
  contrast: {
    both: (good, does, bad, instead) =>
      `Compensa más la columna ${good}: ${does}; la ${bad} ${instead}.`,
    and: (scores, merit) => `${scores} y ${merit}`,
    add: (gain) => `suma ${points(gain)}`,
    match: (dice, gain) => `suma ${points(gain)} con ${dice}`,
    knockOut: (dice, swing) => `elimina ${dice} (${points(swing)} de margen)`,
    shelter: (die) => `protege el ${die} frente a una columna llena`,
    spread: (dice) => `evita exponer ${dice}`,
    uncover: (dice, there) => `deja a salvo ${dice} de la columna ${there}`,
    unblock: (there) => `deja llena la columna ${there} del rival`,
    beside: (dice) => `reserva sitio para combinar ${dice}`,
    opposite: (dice) => `reserva sitio para atacar ${dice}`,
    grow: (die) => `deja más sitio para otro ${die}`,
    room: (there) => `deja dos casillas libres en la columna ${there}`,
    open: (there) => `deja abierta la columna ${there}`,
    clog: (die) => `deja un ${die} estorbando al rival`,
    hurry: (left) => `deja al rival solo ${cells(left)}`,
    prolong: (left) => `deja al rival ${left} casillas por llenar`,
    lastRoll: (many, few) => `reduce de ${many} a ${few} las caras ganadoras del rival`,
    savesShelter: (there) => `reserva una casilla protegida en la columna ${there}`,
    facesLastCell: "solo tiene enfrente una casilla libre",
    faces: (dice) => `tiene enfrente ${dice}`,
    facesNothing: "tiene enfrente una columna vacía",
    joins: (dice) => `ya tiene ${dice}`,
    alone: "aún está vacía",
  },
  kinds: {
    missedKnockOut: {
      name: "Pasar por alto una eliminación",
      tip: "Antes de cada jugada, busca la cara de tu dado en la bandeja del rival.",
    },
    missedMatch: {
      name: "Pasar por alto una pareja o un trío",
      tip: "Busca la cara de tu dado en tu bandeja: una pareja vale el doble, y un trío, el triple.",
    },
    exposedDice: {
      name: "Dejar dados expuestos",
      tip: "Forma parejas frente a una columna llena. Frente a una abierta, separa tus dados altos.",
    },
    wastedRoom: {
      name: "Llenar una columna antes de tiempo",
      tip: "Llena tus columnas por igual, y deja una casilla libre junto a tus dados altos.",
    },
    lostThreat: {
      name: "Renunciar a una eliminación futura",
      tip: "Deja una casilla libre frente a los mejores dados del rival.",
    },
    helpfulKnockOut: {
      name: "Eliminar en favor del rival",
      tip: "Deja los dados bajos en las columnas llenas del rival: eliminarlos hace sitio a otros mejores.",
    },
    wrongPace: {
      name: "Calcular mal el final",
      tip: "Si vas ganando, deja que se llene la bandeja del rival. Si vas perdiendo, elimina dados para ganar tiempo.",
    },
  },
  hint: {
    forced: (column) => `Solo queda espacio en la columna ${column}.`,
    close: (column) => `La columna ${column} sirve: las columnas libres son casi igual de buenas.`,
    chance: (percent) => `Probabilidad de ganar: ${percent}.`,
  },
} satisfies typeof english;
