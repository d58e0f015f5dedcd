import type english from "../en/verdict";
import { count } from "../format";

export default {
  holds: "Vos choix",
  play: { flawless: "Parfaits", sound: "Solides", loose: "Flous", costly: "Coûteux" },
  choice: (number, verdict) => `Choix ${number} : ${verdict}`,
  cost: (points) => `Points perdus : ${points}`,
  noCost: "Aucun point perdu",
  dice: "Vos dés",
  luck: { lucky: "Généreux", even: "Ordinaires", unlucky: "Ingrats" },
  worth: (points) => `Chance : ${points} pts`,
  standing: (score, share) =>
    `Votre ${score} bat ${share} des scores du jeu parfait, sur tous les dés possibles.`,
  lowest: (score) => `Le jeu parfait marque ${score} ou plus avec presque tous les dés possibles.`,
  streak: (days) => `Série de ${count(days, "jour", "jours")}`,
  nextDaily: "Prochain tirage dans",
  boast: (score) => `J’ai marqué ${score} points. Qui dit mieux ?`,
  best: {
    title: "Le meilleur score possible",
    later: "Il s’affichera ici à la fin de la journée, à minuit UTC.",
    first: (score) => `Rien ne valait mieux que valider le premier lancer, pour ${score} points.`,
    holding: (score, throws) =>
      `En connaissant tous les dés à venir, garder ceux qui sont soulignés donne ${score} en ${throws} lancers.`,
    rollingAll: (score, throws) =>
      `En connaissant tous les dés à venir, ne rien garder donne ${score} en ${throws} lancers.`,
    reached: "Vous l’avez atteint !",
  },
} satisfies typeof english;
