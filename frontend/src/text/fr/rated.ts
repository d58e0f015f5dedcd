import type english from "../en/rated";
import { formatNumber } from "../format";

/** The plural begins at two. */
const inPoints = (points: number) =>
  `${formatNumber(points, 1)} ${points < 2 ? "point" : "points"}`;

export default {
  title: "Le jeu de chacun",
  seat: {
    mine: {
      rated: (rating) => `Match coté · ${rating}`,
      guest: "Invité · non coté",
      unrated: "Non coté",
    },
    theirs: {
      rated: (rating) => `Cote ${rating}`,
      guest: "Invité",
      unrated: "Non coté",
    },
  },
  guest: "Invité",
  yourRating: "Votre cote",
  unchanged: "inchangée",
  line: (rating, change) => `Cote : ${rating} (${change}).`,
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
  guestLine: "Un invité n’a pas de cote. Le résumé montre la qualité de votre jeu.",
  guestOffer:
    "Connectez-vous, et vos prochains matchs vous vaudront une cote, une courbe et une place au classement.",
  performance: "Niveau de jeu",
  gaveAway: "Points de chances de victoire cédés par les coups",
  forfeited: { resigned: "Points cédés par abandon", onTime: "Points cédés au temps" },
  luckMine: (points) => `Les dés vous ont donné ${inPoints(points)} de chances de victoire.`,
  luckTheirs: (name, points) =>
    `Les dés ont donné ${inPoints(points)} de chances de victoire à ${name}.`,
  reviewing: "Calcul de la part des dés…",
  reviewFailed: "La part des dés n’a pas pu être calculée.",
  review: "Bilan",
} satisfies typeof english;
