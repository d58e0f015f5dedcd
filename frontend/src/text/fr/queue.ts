import type english from "../en/queue";

export default {
  title: "Match coté",
  description:
    "Un geste, et vous jouez à Knucklebones en direct contre une autre personne présente. Sans compte.",
  eyebrow: "Knucklebones",
  terms: "Une partie contre quelqu’un ou l’ordinateur, à 30 secondes par coup.",
  nicknameHint: "Vos adversaires le verront.",
  find: "Lancer la recherche",
  looking: "Recherche d’un adversaire",
  starting: "Votre match commence",
  found: {
    title: "Adversaire trouvé",
    computer: "L’ordinateur est prêt",
    person: (name) => `${name} est là`,
    instead: "Vous affrontez donc une personne, et non l’ordinateur.",
  },
  playComputer: "Affronter l’ordinateur",
  playComputerRated: "Match coté contre l’ordinateur",
  alone: "Personne d’autre pour l’instant. L’ordinateur est prêt à jouer.",
  again: "Votre adversaire a quitté le match avant son vrai début. Nous en cherchons un autre.",
  lonely: "Toujours personne. Affrontez l’ordinateur, ou invitez un ami.",
  invite: "Inviter un ami",
  asGuest: "Un invité n’a pas de cote. Un compte en gagne une, même contre l’ordinateur.",
  asAccount: "Votre cote suit vos propres coups, quoi que fassent les dés.",
  signIn: "Se connecter",
  refused: "La recherche n’a pas pu démarrer",
  accountsOnly: {
    title: "Connectez-vous pour un match coté",
    text: "Cette salle ne fait jouer ensemble que ses propres comptes. Un invité peut toujours affronter un ami grâce à un lien.",
    domains: (domains) => `Connectez-vous avec une adresse en ${domains}.`,
  },
  pause: {
    title: "Une courte attente d’abord",
    text: "Quitter un match sans le jouer, ou en lancer beaucoup, impose une attente. La recherche démarre ensuite toute seule.",
  },
  warmUp: {
    action: "S’échauffer",
    you: "Vous",
    label: (name) => `Échauffement contre ${name}, non coté`,
    over: "L’échauffement est terminé",
    again: "Nouvelle partie",
    about: "L’échauffement ne compte pas, et s’arrête dès qu’une personne arrive.",
  },
} satisfies typeof english;
