import type english from "../en/drills";
import { count, formatDay, formatNumber } from "../format";

export default {
  title: "Rejouer mes erreurs",
  description: "Vos propres imprécisions et gaffes, à rejouer, les plus coûteuses d’abord.",
  rules: (games, days) =>
    `Elles viennent de vos ${formatNumber(games)} dernières parties de chaque jeu, et d’un tirage du jour seulement une fois sa journée finie. Une erreur corrigée revient après ${count(days, "jour", "jours")}, et disparaît si vous la corrigez encore. Sinon, elle revient le lendemain.`,
  games: {
    knucklebones: {
      name: "Knucklebones",
      start: "Rejouer mes coups",
      play: "Jouer à Knucklebones",
      empty: "Finissez un match ou une partie simple, et vos erreurs vous attendront ici.",
    },
    fourThrows: {
      name: "Quatre Lancers",
      start: "Rejouer mes choix",
      play: "Jouer un tour d’entraînement",
      empty:
        "Les erreurs de l’entraînement et des matchs arrivent aussitôt, celles d’un tirage le lendemain.",
    },
  },
  none: "Aucune erreur à rejouer",
  piles: { waiting: "À rejouer", resting: "À revoir plus tard", retired: "Corrigées" },
  done: "C’est tout pour le moment.",
  comesBack: (day) => `La prochaine revient le ${formatDay(day)}.`,
  left: (left) => (left ? `Encore ${formatNumber(left)}` : "La dernière"),
  stop: "Arrêter là",
  next: "Erreur suivante",
  finish: "Terminer",
  rests: (days) => `Corrigée. Elle revient dans ${count(days, "jour", "jours")}.`,
  retired: "Corrigée deux fois : c’est acquis.",
  missed: "Elle revient demain.",
  drop: {
    you: "Vous",
    opponent: "Adversaire",
    question: (die) => `Où poser le ${die} ?`,
    about: "Vous avez fait une erreur ici. Les colonnes ont été mélangées depuis.",
    played: (column, cost) =>
      `La colonne ${column}, comme dans votre partie, coûte ${formatNumber(cost, 1)} points de chances de victoire.`,
    costs: (column, cost) =>
      `La colonne ${column} coûte ${formatNumber(cost, 1)} points de chances de victoire.`,
  },
  hold: {
    dealt: (dice, throws) =>
      `Vous avez ${dice}, et encore ${count(throws, "lancer", "lancers")}. Que faire ?`,
    question: "Que faire ? Gardez et lancez, ou validez.",
    about:
      "Vous avez fait une erreur ici. Lancer ou Valider donne votre réponse, et aucun dé n’est lancé.",
    best: (choice) => `Idéal : ${choice}`,
    played: (choice, cost) =>
      `« ${choice} », comme dans votre tour, coûte ${formatNumber(cost, 2)} ${cost < 2 ? "point" : "points"}.`,
    costs: (choice, cost) =>
      `« ${choice} » coûte ${formatNumber(cost, 2)} ${cost < 2 ? "point" : "points"}.`,
  },
} satisfies typeof english;
