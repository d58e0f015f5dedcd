import type english from "../en/not-found";

export default {
  title: "Ce dé a roulé sous la table",
  description: "Il n’y a pas de page à cette adresse. Vérifiez le lien, ou choisissez un jeu.",
} satisfies typeof english;
