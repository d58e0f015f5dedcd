import type english from "../en/yesterday";
import { formatNumber } from "../format";

export default {
  scored: (score) => `Ayer anotaste ${formatNumber(score)}`,
  scoredOf: (score, best) => `Ayer: ${formatNumber(score)} de ${formatNumber(best)} posibles`,
  seeBest: "Ver la máxima puntuación posible",
  seeHow: "Ver el repaso",
  stillOpen: "El máximo posible saldrá a las 00:10 UTC.",
  unfinished: "El turno de ayer no puntuó",
  seeWhy: "Ver por qué",
  title: "El reto oficial de ayer",
  halfPlayed: {
    yesterday: "Este es el turno de ayer.",
    earlier: "Este turno es de un día anterior.",
    streak: "Termínalo y ese día contará en tu racha.",
  },
} satisfies typeof english;
