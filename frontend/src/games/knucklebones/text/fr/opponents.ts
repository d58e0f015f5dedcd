import type english from "../en/opponents";

export default {
  names: {
    novice: "Novice",
    apprentice: "Apprenti",
    player: "Joueur",
    expert: "Expert",
    master: "Maître",
    oracle: "Oracle",
  },
  lines: {
    novice: "Un souriceau qui ne regarde jamais votre plateau.",
    apprentice: "Un raton chapardeur. Il vise le plus gros écart.",
    player: "Un renard dandy, qui se méfie de vos éliminations.",
    expert: "Un chat flegmatique, qui pèse votre riposte.",
    master: "Une vieille chouette, qui voit quatre dés plus loin.",
    oracle: "La lune en personne. Son jeu est presque parfait.",
  },
} satisfies typeof english;
