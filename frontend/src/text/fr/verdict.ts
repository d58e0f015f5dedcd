import type english from "../en/verdict";
import { count } from "../format";

export default {
  accuracy: "Précision",
  play: { flawless: "Un sans-faute", sound: "Presque parfait" },
  mistakes: (mistakes) => count(mistakes, "erreur", "erreurs"),
  choice: (number, verdict) => `Choix ${number} : ${verdict}`,
  dice: "Vos dés",
  luck: { lucky: "Généreux", even: "Ordinaires", unlucky: "Avares" },
  worth: (points) => `Chance : ${points} pts`,
  standing: (score, share) =>
    `Vos ${score} points battent ${share} des tours joués à la perfection.`,
  low: (score, share) =>
    `Vos ${score} points ne battent que ${share} des tours joués à la perfection.`,
  lowest: (score) => `${score} points, c’est peu : un jeu parfait fait presque toujours mieux.`,
  streak: (days) => `Série de ${count(days, "jour", "jours")}`,
  nextDaily: "Prochain tirage dans",
  boast: (score) => `J’ai marqué ${score} points. Qui dit mieux ?`,
  best: {
    title: "Le meilleur score possible",
    later: "Il s’affichera ici à la fin de la journée, à minuit UTC.",
    first: (score) => `Rien ne valait mieux que valider le premier lancer, pour ${score} points.`,
    holding: (score, throws) =>
      `En connaissant tous les dés à venir, garder ceux qui sont soulignés donne ${score} points en ${throws} lancers.`,
    rollingAll: (score, throws) =>
      `En connaissant tous les dés à venir, ne rien garder donne ${score} points en ${throws} lancers.`,
    reached: "Vous l’avez atteint !",
  },
} satisfies typeof english;
