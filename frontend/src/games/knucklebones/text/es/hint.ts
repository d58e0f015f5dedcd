import type english from "../en/hint";

export default {
  forced: (column) => `Solo queda espacio en la columna ${column}.`,
  close: (column) => `La columna ${column} sirve: las columnas libres son casi igual de buenas.`,
  chance: (percent) => `Probabilidad de ganar: ${percent}.`,
} satisfies typeof english;
