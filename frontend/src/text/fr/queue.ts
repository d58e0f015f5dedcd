import type english from "../en/queue";

export default {
  title: "Trouver un adversaire",
  description:
    "Un geste, et vous jouez à Knucklebones en direct contre une autre personne présente. Sans compte.",
  eyebrow: "Knucklebones",
  terms: "Une partie contre une personne, avec 30 secondes par coup.",
  nicknameHint: "Vos adversaires le verront.",
  find: "Lancer la recherche",
  looking: "Recherche d’un adversaire",
  found: "Adversaire trouvé",
  again: "Votre adversaire a quitté le match avant son vrai début. Nous en cherchons un autre.",
  lonely: "Personne pour l’instant. Patientez, ou envoyez un lien à un ami.",
  invite: "Inviter un ami",
  asGuest: "Les matchs d’un invité ne sont pas cotés. Un compte reçoit une cote.",
  asAccount: "Votre cote suit vos propres coups, quoi que fassent les dés.",
  signIn: "Se connecter",
  refused: "La recherche n’a pas pu démarrer",
  accountsOnly: {
    title: "Connectez-vous pour trouver un adversaire",
    text: "Cette salle ne fait jouer ensemble que ses propres comptes. Un invité peut toujours affronter un ami grâce à un lien.",
    domains: (domains) => `Connectez-vous avec une adresse en ${domains}.`,
  },
  pause: {
    title: "Une courte attente d’abord",
    text: "Quitter un match sans le jouer, ou en lancer beaucoup, impose une attente. La recherche démarre ensuite toute seule.",
  },
  warmUp: {
    action: "S’échauffer contre l’ordinateur",
    you: "Vous",
    computer: "Ordinateur",
    label: "Échauffement contre l’ordinateur",
    over: "L’échauffement est terminé",
    again: "Nouvelle partie",
    about: "L’échauffement ne compte pas, et s’arrête dès qu’une personne arrive.",
  },
} satisfies typeof english;
