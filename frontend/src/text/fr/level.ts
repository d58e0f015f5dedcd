import type english from "../en/level";
import { count } from "../format";

export default {
  who: {
    novice: "le Novice",
    apprentice: "l’Apprenti",
    player: "le Joueur",
    expert: "l’Expert",
    master: "le Maître",
    oracle: "l’Oracle",
  },
  like: (who) => `Vous jouez comme ${who}`,
  roughly: (who, games) =>
    `Après ${count(games, "partie", "parties")}, vous jouez à peu près comme ${who}`,
  accuracy: (percent) => `(${percent} de précision)`,
  trends: {
    better: "Vous progressez.",
    steady: "Votre niveau est stable.",
    worse: "Votre niveau a baissé ces derniers temps.",
  },
  habit: (habit) => `Habitude la plus coûteuse : ${habit}.`,
  none: "Finissez une partie de Knucklebones sans indice pour voir votre niveau.",
  notJudged:
    "Vos parties ne peuvent pas être jugées tant que l’Oracle n’est pas chargé. Vérifiez votre connexion.",
  stars: (earned, most) => `${count(earned, "étoile", "étoiles")} sur ${most}`,
} satisfies typeof english;
