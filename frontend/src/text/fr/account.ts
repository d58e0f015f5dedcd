import type english from "../en/account";

export default {
  title: "Votre compte",
  playingAs: (nickname) => `Vous jouez sous le nom \u2068${nickname}\u2069.`,
  rename: "Changer de pseudo",
  save: "Enregistrer",
  renamed: "Pseudo modifié.",
  signOut: "Se déconnecter",
  signedOut: "Déconnexion effectuée.",
  delete: "Supprimer le compte",
  deleteTitle: "Supprimer votre compte ?",
  deleteText:
    "Cela efface votre adresse, votre pseudo, vos scores contre vos rivaux et la progression conservée avec le compte, vous retire des classements et vous déconnecte partout. C’est définitif, et un nouveau compte ne donne pas de second essai aux dés du jour.",
  deleteClubs:
    "Vous quittez vos clubs. Celui dont vous êtes responsable passe à son plus ancien membre, et celui où il ne reste personne est supprimé.",
  removeToo: "Retirer aussi ses parties de cet appareil",
  otherwiseHidden:
    "Sinon elles restent ici, masquées, et seront proposées si votre adresse se reconnecte.",
  deleteAction: "Tout supprimer",
  deleting: "Suppression…",
  signInToDelete: "Votre session a pris fin. Connectez-vous pour voir si le compte existe encore.",
  deleted: {
    title: "Votre compte est supprimé",
    text: "Votre adresse et votre pseudo sont effacés, avec tout ce que le serveur gardait pour vous.",
  },
  guest: {
    title: "Votre pseudo d’invité",
    playingAs: (nickname) =>
      `Vous affrontez vos amis sous le nom \u2068${nickname}\u2069, dans ce navigateur seulement.`,
    delete: "Effacer le pseudo",
    deleteTitle: "Effacer votre pseudo d’invité ?",
    deleteText:
      "Vos matchs et vos fêtes restent, sans nom, et vous ne pourrez plus y jouer. Vos scores contre vos rivaux sont effacés. C’est définitif.",
    deleted: {
      title: "Votre pseudo d’invité est effacé",
      text: "Les statistiques de cet appareil restent à vous.",
    },
  },
} satisfies typeof english;
