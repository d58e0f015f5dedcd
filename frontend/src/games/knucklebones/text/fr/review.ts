import { formatNumber, formatPercent } from "../../../../text/format";
import type english from "../en/review";

const chance = (share: number) => formatPercent(share, 1);
const points = (value: number, decimals = 1) =>
  `${formatNumber(value, decimals)} ${value < 2 ? "point" : "points"} de chances de victoire`;

export default {
  title: "Bilan de Knucklebones",
  description:
    "Chaque coup d’une partie, jugé par l’Oracle : la part du talent et celle de la chance.",
  names: { you: "Vous", opponent: "Adversaire" },
  outcome: {
    won: (mine, theirs) => `Victoire ${mine}–${theirs}`,
    lost: (mine, theirs) => `Défaite ${mine}–${theirs}`,
    wonBy: (name, high, low) => `${name} a gagné ${high}–${low}`,
    drawn: (score) => `Partie nulle ${score}–${score}`,
    stopped: (mine, theirs) => `Arrêtée à ${mine}–${theirs}`,
  },
  story: {
    yours: (accuracy) => `Précision ${accuracy}`,
    of: (name, accuracy) => `${name} : ${accuracy} de précision`,
    dearest: (cost) => `Pire coup : −${points(cost)}.`,
    clean: "Aucune erreur.",
    show: (drop) => `Voir le coup ${drop}`,
  },
  split: {
    title: "Hasard et décisions",
    unit: "points de chances de victoire",
    start: "Vos chances au départ",
    luck: "Les dés",
    mine: "Vos coups",
    theirs: "Les coups adverses",
    end: "Vos chances à la fin",
    costOf: (name) => `Les coups joués par ${name} ont coûté`,
    favoured: (name) => `Les dés ont favorisé ${name} de`,
  },
  graph: {
    yours: "Vos chances de victoire",
    of: (name) => `${name} : chances de victoire`,
    step: "Parcourir la partie",
  },
  verdicts: { best: "Idéal", good: "Bon", inaccuracy: "Imprécision", blunder: "Gaffe" },
  drop: {
    count: (drop, drops) => `Coup ${drop} sur ${drops}`,
    played: (name, die, column) => `${name} : ${die} en colonne ${column}`,
    forced: "C’était la seule colonne libre.",
    best: (left) => `Aucune colonne ne faisait mieux : ${chance(left)} de chances de victoire.`,
    close: (column, cost) => `La colonne ${column} valait un peu mieux, de ${points(cost)}.`,
    cost: (drop, cost) => `Le coup ${drop} a coûté ${points(cost)}.`,
    lucky: (from, to) =>
      `Le lancer avait fait monter les chances de ${chance(from)} à ${chance(to)}.`,
    unlucky: (from, to) =>
      `Le lancer avait fait baisser les chances de ${chance(from)} à ${chance(to)}.`,
  },
  end: {
    title: "La position finale",
    text: "Remontez la partie, ou choisissez un moment sur la courbe. Une pente y montre un lancer, et une marche le coût d’un coup.",
  },
  first: "Premier coup",
  previous: "Coup précédent",
  next: "Coup suivant",
  nextMistake: "Erreur suivante",
  playOn: "Reprendre d’ici",
  playTheirSide: "Reprendre côté adverse",
  analyse: "Analyser",
  list: {
    title: "Tous les coups",
    verdict: "Verdict",
    column: (column) => `Colonne ${column}`,
    note: (inaccuracy, blunder) =>
      `Une imprécision coûte au moins ${points(100 * inaccuracy, 0)}, et une gaffe au moins ${formatNumber(100 * blunder)}. Les chances sont celles de l’Oracle, et un nul compte pour moitié.`,
  },
  empty: {
    title: "Pas encore de partie à revoir",
    text: "Finissez une partie de Knucklebones, puis ouvrez son bilan pour voir la part du talent et celle de la chance.",
  },
  broken: {
    title: "Ce lien ne contient pas de partie",
    side: "Il n’indique pas quel camp suivre. Redemandez le lien.",
    start: "Sa position de départ est impossible. Redemandez le lien.",
    letter: (drop) => `Le coup ${drop} est illisible. Redemandez le lien.`,
    full: (drop) => `Le coup ${drop} va dans une colonne pleine. Redemandez le lien.`,
    over: (drop) => `Le coup ${drop} vient après la fin de la partie. Redemandez le lien.`,
  },
  play: "Jouer à Knucklebones",
  noOracle: {
    title: "L’Oracle n’a pas pu se charger",
    text: "Vérifiez votre connexion et réessayez. Rien n’est perdu : tout est dans le lien de cette page.",
  },
} satisfies typeof english;
