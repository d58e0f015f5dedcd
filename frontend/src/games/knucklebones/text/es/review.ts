import { formatNumber, formatPercent } from "../../../../text/format";
import type english from "../en/review";

const chance = (share: number) => formatPercent(share, 1);
const points = (value: number, decimals = 1) =>
  `${formatNumber(value, decimals)} puntos de probabilidad de ganar`;

export default {
  title: "Repaso de Knucklebones",
  description:
    "Cada jugada de una partida, juzgada por el Oráculo: qué fue habilidad y qué fue suerte.",
  names: { you: "Tú", opponent: "Rival" },
  outcome: {
    won: (mine, theirs) => `Ganaste ${mine}–${theirs}`,
    lost: (mine, theirs) => `Perdiste ${mine}–${theirs}`,
    wonBy: (name, high, low) => `${name} ganó ${high}–${low}`,
    drawn: (score) => `Empate ${score}–${score}`,
    stopped: (mine, theirs) => `Detenida en ${mine}–${theirs}`,
  },
  story: {
    yours: (accuracy) => `Precisión ${accuracy}`,
    of: (name, accuracy) => `${name}: ${accuracy} de precisión`,
    dearest: (cost) => `Peor jugada: −${points(cost)}.`,
    clean: "Ningún error.",
    show: (drop) => `Ver la jugada ${drop}`,
  },
  split: {
    title: "Suerte y decisiones",
    unit: "puntos de probabilidad de ganar",
    start: "Tu probabilidad al inicio",
    luck: "Los dados",
    mine: "Tus jugadas",
    theirs: "Las jugadas del rival",
    end: "Tu probabilidad al final",
    costOf: (name) => `Las jugadas de ${name} costaron`,
    favoured: (name) => `Los dados favorecieron a ${name} en`,
  },
  graph: {
    yours: "Tu probabilidad de ganar",
    of: (name) => `Probabilidad de que gane ${name}`,
    step: "Recorrer la partida",
  },
  verdicts: { best: "Ideal", good: "Buena", inaccuracy: "Imprecisión", blunder: "Error grave" },
  drop: {
    count: (drop, drops) => `Jugada ${drop} de ${drops}`,
    played: (name, die, column) => `${name}: ${die} en la columna ${column}`,
    forced: "Era la única columna con espacio.",
    best: (left) => `Ninguna columna era mejor: daba un ${chance(left)} de probabilidad de ganar.`,
    close: (column, cost) => `La columna ${column} era algo mejor, por ${points(cost)}.`,
    cost: (drop, cost) => `La jugada ${drop} costó ${points(cost)}.`,
    lucky: (from, to) =>
      `El dado había subido la probabilidad del ${chance(from)} al ${chance(to)}.`,
    unlucky: (from, to) =>
      `El dado había bajado la probabilidad del ${chance(from)} al ${chance(to)}.`,
  },
  end: {
    title: "La posición final",
    text: "Retrocede por la partida, o elige un momento en la gráfica. Cada pendiente es una tirada, y cada escalón, lo que costó una jugada.",
  },
  first: "Primera jugada",
  previous: "Jugada anterior",
  next: "Jugada siguiente",
  nextMistake: "Siguiente error",
  playOn: "Seguir desde aquí",
  playTheirSide: "Seguir como el rival",
  analyse: "Analizar",
  list: {
    title: "Todas las jugadas",
    verdict: "Veredicto",
    column: (column) => `Columna ${column}`,
    note: (inaccuracy, blunder) =>
      `Una imprecisión cuesta al menos ${points(100 * inaccuracy, 0)}, y un error grave, al menos ${formatNumber(100 * blunder)}. Las probabilidades son las del Oráculo, y un empate cuenta la mitad.`,
  },
  empty: {
    title: "Aún no hay partida que repasar",
    text: "Termina una partida de Knucklebones y abre su repaso para ver qué fue habilidad y qué fue suerte.",
  },
  broken: {
    title: "Este enlace no contiene una partida",
    side: "No indica desde qué lado verla. Vuelve a pedir el enlace.",
    start: "Su posición inicial es imposible. Vuelve a pedir el enlace.",
    letter: (drop) => `La jugada ${drop} no se puede leer. Vuelve a pedir el enlace.`,
    full: (drop) => `La jugada ${drop} va a una columna llena. Vuelve a pedir el enlace.`,
    over: (drop) =>
      `La jugada ${drop} llega tras el final de la partida. Vuelve a pedir el enlace.`,
  },
  play: "Jugar a Knucklebones",
  noOracle: {
    title: "No se pudo cargar el Oráculo",
    text: "Revisa tu conexión y vuelve a intentarlo. No se pierde nada: todo está en el enlace de esta página.",
  },
} satisfies typeof english;
