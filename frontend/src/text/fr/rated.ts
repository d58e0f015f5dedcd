import type english from "../en/rated";

export default {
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
      `Vos coups valaient une cote de ${performance}, plus que vos ${rating}.`,
    below: (performance, rating) =>
      `Vos coups valaient une cote de ${performance}, moins que vos ${rating}.`,
    steady: (performance) =>
      `Vos coups valaient une cote de ${performance}, ce qui laisse la vôtre où elle était.`,
    forfeit: () =>
      "Abandonner ou dépasser son temps, c’est céder toutes les chances de victoire qui restaient.",
    aboveInDefeat: (performance, rating) =>
      `Bien joué : vos coups valaient une cote de ${performance}, plus que vos ${rating}. Ce sont eux qui comptent.`,
    belowInVictory: (performance, rating) =>
      `Belle victoire ! La cote ne suit que vos coups : ${performance} cette fois, moins que vos ${rating}.`,
    noStake: () => "Le match a pris fin avant votre premier vrai choix.",
  },
  slight: "L’enjeu était faible, donc ce match compte moins.",
  notRated: "Ce match n’était pas coté pour vous.",
  guestLine: "Se connecter pour avoir une cote",
  guestOffer:
    "Connectez-vous, et vos prochains matchs vous vaudront une cote, une courbe et une place au classement.",
} satisfies typeof english;
