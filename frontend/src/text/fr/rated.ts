import type english from "../en/rated";
import { formatNumber } from "../format";

/** The plural begins at two. */
const inPoints = (points: number) =>
  `${formatNumber(points, 1)} ${points < 2 ? "point" : "points"}`;

export default {
  title: "Comment ça s’est joué",
  seat: {
    mine: {
      rated: (rating) => `Match coté · ${rating}`,
      guest: "Invité · non coté",
      unrated: "Non coté",
    },
    computer: (rating) => `Joue à environ ${rating}`,
    theirs: {
      rated: (rating) => `Cote ${rating}`,
      guest: "Invité",
      unrated: "Non coté",
    },
  },
  guest: "Invité",
  yourRating: "Votre cote",
  unchanged: "inchangée",
  rating: "Cote",
  causes: {
    above: (performance, rating) =>
      `Vos coups valaient ${performance}, plus que votre cote de ${rating}.`,
    below: (performance, rating) =>
      `Vos coups valaient ${performance}, moins que votre cote de ${rating}.`,
    steady: (performance) =>
      `Vos coups valaient ${performance}, ce qui laisse votre cote où elle était.`,
    forfeit: () =>
      "Abandonner ou dépasser son temps, c’est céder toutes les chances de victoire qui restaient.",
    aboveInDefeat: (performance, rating) =>
      `Bien joué : vos coups valaient ${performance}, plus que votre cote de ${rating}. Ce sont eux qui comptent.`,
    belowInVictory: (performance, rating) =>
      `Belle victoire ! La cote ne suit que vos coups : ${performance} cette fois, moins que vos ${rating}.`,
    noStake: () => "Le match a pris fin avant votre premier vrai choix.",
  },
  slight: "L’enjeu était faible, donc ce match compte moins.",
  notRated: "Ce match n’était pas coté pour vous.",
  guestLine: "Se connecter pour avoir une cote",
  guestOffer:
    "Connectez-vous, et vos prochains matchs vous vaudront une cote, une courbe et une place au classement.",
  winChance: "Chances de victoire, en points",
  drops: "Coups, face à l’idéal",
  forfeited: { resigned: "Abandon", onTime: "Temps dépassé" },
  luckMine: (points) => `Les dés vous ont donné ${inPoints(points)} de chances de victoire.`,
  luckTheirs: (name, points) =>
    `Les dés ont donné ${inPoints(points)} de chances de victoire à ${name}.`,
  reviewing: "Calcul de la part des dés…",
  reviewFailed: "La part des dés n’a pas pu être calculée.",
  review: "Bilan",
} satisfies typeof english;
