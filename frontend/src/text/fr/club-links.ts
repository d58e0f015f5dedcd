import type english from "../en/club-links";

export default {
  clubs: "Clubs",
  mine: "Mes clubs",
  first: { title: "Clubs", about: "Une ligue privée pour le bureau, la famille ou les amis" },
  another: { title: "Créer un autre club", about: "Un essai par jour compte dans tous" },
  invited: "Ce club vous invite. Terminez votre inscription.",
  dismiss: "Ignorer l’invitation",
} satisfies typeof english;
