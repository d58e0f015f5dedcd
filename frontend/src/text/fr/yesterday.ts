import type english from "../en/yesterday";
import { formatNumber } from "../format";

export default {
  scored: (score) => `Hier, vous avez marqué ${formatNumber(score)}`,
  scoredOf: (score, best) => `Hier : ${formatNumber(score)} sur ${formatNumber(best)} possibles`,
  seeBest: "Voir le meilleur score possible",
  seeHow: "Voir le bilan",
  stillOpen: "Le meilleur score s’affichera à 0 h 10 UTC.",
  unfinished: "Le tour d’hier n’a pas de score",
  seeWhy: "Voir pourquoi",
  title: "Le tirage classé d’hier",
  halfPlayed: {
    yesterday: "C’est le tour d’hier.",
    earlier: "Ce tour date d’un autre jour.",
    streak: "Terminé, il comptera dans votre série.",
  },
} satisfies typeof english;
