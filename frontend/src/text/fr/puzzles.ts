import type english from "../en/puzzles";
import { count, formatNumber } from "../format";

const chancePoints = (gap: number) => `${formatNumber(gap, 1)} points de chances de victoire`;

export default {
  title: "Problèmes de Knucklebones du jour",
  description:
    "Cinq positions de Knucklebones par jour, les mêmes pour tous. Choisissez la meilleure colonne, puis voyez les chances exactes et pourquoi.",
  heading: "Problèmes",
  you: "Vous",
  opponent: "Adversaire",
  number: (place, all) => `Problème ${place} sur ${all}`,
  difficulty: ["Facile", "Moyen", "Délicat", "Difficile", "Très difficile"],
  progress: (place, all, solved) =>
    `Problème ${place} sur ${all}, ${count(solved, "résolu", "résolus")}`,
  question: (die) => `Où poser le ${die} ?`,
  oneTry: "Choisissez la colonne qui a le plus de chances de gagner. Un seul essai.",
  rules: "Comment jouer",
  right: (column, gap) => `Oui ! La colonne ${column} l’emporte de ${chancePoints(gap)}.`,
  wrong: (column, gap) => `La colonne ${column} valait ${chancePoints(gap)} de plus.`,
  chance: (column, chance) => `Colonne ${column} : ${chance} de chances de victoire.`,
  playOn: "Reprendre d’ici",
  next: "Suivant",
  toResult: "Mon résultat",
  score: (solved, all) => `${count(solved, "résolu", "résolus")} sur ${all}`,
  verdicts: [
    "Rude journée. Rouvrez chaque problème pour voir pourquoi.",
    "C’est un début. Rouvrez ceux que vous avez manqués pour voir pourquoi.",
    "Pas mal : autant que Juno, le Joueur.",
    "Bien joué. Juno, le Joueur, n’en résout que deux.",
    "Excellent. Alba, le Maître, ne fait pas mieux.",
    "Parfait ! Même Alba, le Maître, manque le dernier.",
  ],
  openSolved: (place) => `Revoir le problème ${place} : résolu`,
  openMissed: (place) => `Revoir le problème ${place} : manqué`,
  streak: (days) => `Série de problèmes : ${count(days, "jour", "jours")}`,
  answeredHere: "Déjà joués dans ce navigateur",
  outsideStreak: "Les jours passés ne comptent pas dans votre série.",
  nextIn: (time) => `Nouveaux problèmes dans ${time}`,
  shareHeading: (day) => `Problèmes de Knucklebones de Dicehall, ${day}`,
  earlier: {
    yesterday: "Ce sont les problèmes d’hier.",
    of: (day) => `Ce sont les problèmes du ${day}.`,
    counts: "Terminez-les, et ce jour comptera dans votre série.",
    doesNotCount: "Ils ne comptent pas dans votre série.",
  },
  toToday: "Problèmes du jour",
  days: "Jours passés",
  daysNote: "Seuls ceux du jour comptent dans la série.",
  newer: "Jours plus récents",
  older: "Jours plus anciens",
  solvedOf: (solved, all) => `${solved} sur ${all}`,
  begun: "Commencé",
  unplayed: "À jouer",
  sending: {
    now: "Envoi de vos réponses…",
    waiting:
      "Pas encore envoyé à votre compte. Nous réessaierons jusqu’à la clôture de la journée.",
    nameless: "Choisissez un pseudo pour enregistrer ces réponses dans votre compte",
    counted: "Enregistré dans votre compte.",
    late: "Ces réponses sont arrivées trop tard pour votre compte. Votre série tient toujours.",
    second:
      "Votre compte avait déjà répondu sur un autre appareil, et ce sont ces réponses-là qui comptent.",
    refused: "Le serveur n’a pas accepté ces réponses. Elles restent sur cet appareil.",
  },
  cameLate: (day) =>
    `Vos réponses du ${day} sont arrivées trop tard pour votre compte. Votre série tient toujours.`,
  notYet: {
    title: "Pas encore parus",
    text: "Les nouveaux problèmes paraissent chaque jour à minuit UTC.",
  },
  tooOld: { title: "Aucun problème ce jour-là", text: "Il est antérieur aux tout premiers." },
  offline: {
    title: "Vous êtes hors ligne",
    text: "Les problèmes de ce jour ne sont pas sur cet appareil. Ils se chargeront au retour du réseau.",
  },
  failed: {
    title: "Les problèmes ne se sont pas chargés",
    text: "Vos réponses sont conservées. Réessayez dans un instant.",
  },
} satisfies typeof english;
