import type { Day } from "../../lib/days";
import type english from "../en/stats";
import { count, formatDay, formatNumber } from "../format";

const date = (day: Day): string => formatDay(day, { dateStyle: "long" });

export default {
  title: "Statistiques",
  description: "Votre niveau, vos séries, vos scores et votre palmarès à Knucklebones.",
  noTurns: "Pas encore de tour",
  level: {
    title: "Niveau à Knucklebones",
    empty: {
      title: "Pas encore de niveau",
      text: "Finissez un match ou une partie simple sans indice pour savoir comme quel adversaire vous jouez.",
    },
    accuracy: (accuracy, games) =>
      `Votre précision est de ${accuracy} sur ${games > 1 ? `vos ${formatNumber(games)} dernières parties` : "votre dernière partie"} sans indice.`,
    few: (games) => `Il faut ${count(games, "partie", "parties")} pour une estimation fiable.`,
    chart: "Votre niveau après chaque partie",
    ago: (games) => `Il y a ${count(games, "partie", "parties")}`,
    now: "Actuel",
    point: (games, level, accuracy) =>
      `${games ? `Il y a ${count(games, "partie", "parties")}` : "Actuel"} : ${level}, précision ${accuracy}`,
    habit: "Votre habitude la plus coûteuse",
    habitCost: (times, cost) =>
      `C’est arrivé ${formatNumber(times)} fois, pour ${formatNumber(cost, 1)} ${cost < 2 ? "point" : "points"} de chances de victoire par partie.`,
    noHabit: "Aucun type d’erreur n’est revenu deux fois dans ces parties.",
  },
  streak: {
    title: "Séries",
    empty: "Pas encore de série",
    current: "Série en cours",
    best: "Série record",
    days: (days) => `${count(days, "jour joué", "jours joués")} en tout.`,
    dice: {
      about:
        "Le tirage libre et le tirage classé comptent tous les deux. La journée change à minuit UTC.",
      play: "Jouer les dés du jour",
    },
    puzzles: {
      about:
        "Un jour entre dans la série dès vos cinq réponses, justes ou non, si vous avez commencé ce jour-là.",
      play: "Jouer les problèmes du jour",
    },
  },
  puzzles: { solved: "Problèmes résolus", share: "Bonnes réponses", perfect: "Jours sans faute" },
  calendar: {
    earlier: "Mois précédent",
    later: "Mois suivant",
    dice: (day, score) => `${formatDay(day)} : score de ${formatNumber(score)}`,
    puzzles: (day, solved) =>
      `${formatDay(day)} : ${count(solved, "problème résolu", "problèmes résolus")}`,
  },
  ladder: {
    empty: {
      title: "Pas encore de match",
      text: "Terminez un match du tournoi pour voir ici vos résultats contre chaque adversaire.",
    },
    title: "Matchs de Knucklebones",
    opponent: "Adversaire",
    won: "Gagnés",
    drawn: "Nuls",
    lost: "Perdus",
    play: "Jouer à Knucklebones",
  },
  scores: {
    title: "Scores à Quatre Lancers",
    empty: "Finissez un tirage du jour ou un tour d’entraînement, et vos scores s’afficheront ici.",
    about:
      "Les tirages du jour, l’entraînement et les matchs en ligne comptent. Pas le jeu de table.",
    average: "Votre moyenne",
    highest: "Record",
    turns: "Tours",
    chart: "Fréquence de chacun de vos scores",
    bar: (score, turns) => `${count(score, "point", "points")} : ${count(turns, "tour", "tours")}`,
    bestPlay: (average) => `Jeu parfait : ${formatNumber(average, 1)} en moyenne`,
  },
  accuracy: {
    title: "Précision à Quatre Lancers",
    empty: "Chacun de vos choix est comparé au meilleur, pour suivre vos progrès.",
    overall: "Votre précision",
    chart: "Votre précision au fil du temps",
    period: ({ first, last, turns }, accuracy) =>
      `${first === last ? `Le ${date(first)}` : `Du ${date(first)} au ${date(last)}`} : ${accuracy} sur ${count(turns, "tour", "tours")}`,
    about:
      "100 % est un sans-faute. Vos choix sont jugés sur ce que vous pouviez savoir : la chance n’y est pour rien.",
    unaided: "Les tours joués avec le coach ne comptent pas.",
  },
} satisfies typeof english;
