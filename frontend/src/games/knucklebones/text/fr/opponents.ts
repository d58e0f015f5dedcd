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
    novice: "Empile les points sans regarder votre plateau.",
    apprentice: "Vise le plus gros écart, éliminations comprises.",
    player: "Pense à ce que vous pourriez éliminer.",
    expert: "Pèse votre meilleure riposte à chaque coup.",
    master: "Calcule quatre dés d’avance, sur toutes les faces.",
    oracle: "Presque parfait. Il a appris du jeu résolu.",
  },
} satisfies typeof english;
