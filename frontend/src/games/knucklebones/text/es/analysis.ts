import type english from "../en/analysis";

const TRAYS = { mine: "tu bandeja", theirs: "la otra bandeja" };

export default {
  title: "Mesa de análisis de Knucklebones",
  description:
    "Prepara cualquier posición de Knucklebones y mira la probabilidad de ganar de cada columna.",
  heading: "Análisis",
  brush: "Elige un dado y luego una columna",
  eraser: "Quitar un dado",
  hand: "Tu dado en mano",
  place: (face, side, column) => `Poner un ${face} en la columna ${column} de ${TRAYS[side]}`,
  remove: (side, column) => `Quitar un dado de la columna ${column} de ${TRAYS[side]}`,
  chances: "Tu probabilidad de ganar",
  full: "Llena",
  level: "Aquí no hay nada que elegir: todas las columnas libres valen lo mismo.",
  waiting: "Las probabilidades aparecerán cuando la posición sea posible.",
  note: "Son las estimaciones del Oráculo si ambos lados juegan lo mejor posible. Un empate cuenta la mitad.",
  notation: "La posición en texto",
  notationHint: "Tu bandeja, la otra bandeja y tu dado. 0 es una columna vacía.",
  swap: "Invertir",
  clear: "Vaciar",
  faults: {
    shape: "Escribe dos bandejas de tres columnas y un dado, como 35-0-66 2-44-0 5.",
    face: (found) => `«${found}» no es una cara del 1 al 6. Un 0 solo es una columna vacía.`,
    die: (found) => `El dado en mano debe ir del 1 al 6, no «${found}».`,
    overfull: (side, column) =>
      `En la columna ${column} de ${TRAYS[side]} no caben más de tres dados.`,
    sharedFace: (face, column) =>
      `No puede haber un ${face} en la columna ${column} de ambos lados: uno habría eliminado al otro.`,
    finished: (side) => `Con ${TRAYS[side]} llena, la partida habría terminado.`,
  },
} satisfies typeof english;
