import type english from "../en/boards";
import { count, formatNumber } from "../format";

const players = (number: number) => count(number, "joueur", "joueurs");

export default {
  title: "Classements",
  refresh: "Actualiser les classements",
  span: "Classement",
  kinds: { daily: "Jour", week: "Sept jours" },
  ofDay: (number, day) => `${players(number)} le ${day}`,
  ofWeek: (number, from, to) => `${players(number)}, du ${from} au ${to}`,
  rank: "Rang",
  player: "Joueur",
  score: "Score",
  total: "Total",
  you: "Vous",
  nameless: "Sans pseudo",
  more: "Voir plus",
  failed: "Le classement n’a pas pu se charger",
  ownFailed: "Votre rang n’a pas pu se charger. Actualisez les classements pour réessayer.",
  emptyToday: {
    title: "Pas encore de score",
    text: "La première place attend la première personne à finir.",
  },
  emptyBefore: {
    title: "Aucun score",
    text: "Personne n’a fini de tour à cette date. Essayez un autre jour.",
  },
  accountsOnly: {
    title: "Connectez-vous pour voir les classements",
    text: "Cette salle est celle d’une organisation. Seuls ses comptes voient les noms et les scores.",
  },
  expired: {
    title: "Ce classement n’existe plus",
    text: "Les classements sont conservés 35 jours. Essayez-en un plus récent.",
  },
  spread: {
    title: (day) => `Scores du ${day}`,
    bar: (score, number) => `${players(number)} à ${score} points`,
    you: (score) => `Vous : ${score}`,
    players: (number) => `${count(number, "joueur a", "joueurs ont")} terminé.`,
    beat: (beaten, others) =>
      `Vous devancez ${count(beaten, "adversaire", "adversaires")} sur ${formatNumber(others)}.`,
    comeBack: "Revenez demain pour voir le meilleur score possible avec ces dés.",
  },
  best: {
    unfinished:
      "Votre tour n’était pas fini à la clôture, à 0 h 10 UTC. Il n’a donc pas de score, et ne compte ni au classement ni dans la série.",
    yours: "Votre score",
    possible: "Meilleur possible",
    unproven: "La preuve de ce jour n’est pas valide : impossible d’afficher ses dés.",
    review: "Bilan de votre tour",
    check: "Vérifier ces dés",
  },
} satisfies typeof english;
