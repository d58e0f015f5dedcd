import { formatNumber } from "../../../../text/format";
import type english from "../en/solo";

export default {
  daily: {
    title: "Quatre Lancers, les dés du jour",
    description:
      "Jouez au Quatre Lancers du jour, ou affrontez six adversaires à Knucklebones. Gratuit, dans votre navigateur, sans compte.",
    heading: "Tirage libre",
    about:
      "Les mêmes dés pour tous aujourd’hui, et un seul essai. À vous de choisir lesquels garder.",
    skip: "Dés du jour",
    practise: "S’entraîner",
  },
  practice: {
    title: "S’entraîner à Quatre Lancers",
    description:
      "Autant de tours de Quatre Lancers que vous voulez, avec de nouveaux dés à chaque fois.",
    heading: "Entraînement",
    about: `De nouveaux dés à chaque tour, à volonté. Le jeu parfait fait ${formatNumber(31.37, 2)} en moyenne, et le coach vous montre comment.`,
    again: "Rejouer",
  },
} satisfies typeof english;
