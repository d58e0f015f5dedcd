import type english from "../en/rated";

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
    winnerKeeps: (performance) =>
      `Vos coups valaient ${performance}, mais une victoire ne fait jamais baisser la cote.`,
    loserKeeps: (performance) =>
      `Bien joué : vos coups valaient ${performance}. Une défaite ne fait pas monter la cote, mais celle-ci ne vous coûte rien.`,
  },
  notRated: "Ce match n’était pas coté pour vous.",
  guestLine: "Un invité n’a pas de cote. Le résumé montre la qualité de votre jeu.",
  guestOffer:
    "Connectez-vous, et vos prochains matchs vous vaudront une cote, une courbe et une place au classement.",
  performance: "A joué comme une cote de",
  gaveAway: "Points de chances de victoire cédés par les coups",
  luckMine: (points) => `Les dés vous ont donné ${points} points de chances de victoire.`,
  luckTheirs: (name, points) =>
    `Les dés ont donné ${points} points de chances de victoire à ${name}.`,
  reviewing: "Calcul de la part des dés…",
  reviewFailed: "La part des dés n’a pas pu être calculée.",
  review: "Bilan",
} satisfies typeof english;
