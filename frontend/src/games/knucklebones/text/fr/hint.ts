import type english from "../en/hint";

export default {
  forced: (column) => `Il ne reste de la place qu’en colonne ${column}.`,
  close: (column) => `La colonne ${column} convient : les colonnes libres se valent à peu près.`,
  chance: (percent) => `Chances de victoire : ${percent}.`,
} satisfies typeof english;
