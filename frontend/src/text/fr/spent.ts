import type english from "../en/spent";

export default {
  title: "Déjà joué dans ce navigateur",
  text: "Sans connexion, il y a un essai par jour, et celui-ci appartient maintenant à un compte. Connectez-vous pour voir le vôtre, ou pour jouer à votre tour.",
  signIn: "Se connecter",
  practise: "S’entraîner",
} satisfies typeof english;
