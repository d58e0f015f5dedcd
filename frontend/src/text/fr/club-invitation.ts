import type english from "../en/club-invitation";

export default {
  title: "Un club vous invite",
  description: "Rejoignez une ligue de dés privée : un essai par jour, et un champion par semaine.",
  failed: "L’invitation ne s’est pas chargée",
  eyebrow: "Invitation à un club",
  door: {
    heading: "Connectez-vous pour entrer",
    reason: "Avec ou sans compte, recevez un code par e-mail.",
    action: "Rejoindre le club",
  },
  joinAs: (nickname) => `Vous entrez sous le pseudo ${nickname}, avec vos résultats de la semaine.`,
  joining: "Inscription…",
  welcome: {
    joined: "Bienvenue au club !",
    already: "Vous êtes membre",
    toPlay: "Les dés du jour vous attendent, et votre score entre au classement du club.",
    played: "Vous avez déjà joué aujourd’hui. Voyez où vous en êtes.",
    play: "Jouer le tirage classé",
    see: "Voir le club",
  },
  points: [
    "Tout le monde a les mêmes dés et les mêmes cinq problèmes, une fois par jour. Cela prend quelques minutes.",
    "Vos cinq meilleurs jours de la semaine comptent, et chaque semaine a ses champions.",
    "Les membres voient votre pseudo et vos résultats, jamais votre adresse e-mail.",
  ],
  isFull: (club) => `Le club ${club} est complet`,
  playCasual: "Jouer le tirage libre",
  refused: {
    wrong: {
      title: "Cette invitation ne mène à aucun club",
      text: "Le lien est peut-être coupé ou mal saisi, ou le club a été supprimé. Demandez à un membre de le renvoyer.",
    },
    replaced: {
      title: "Cette invitation a été remplacée",
      text: "Le club a un nouveau lien : demandez-le à un membre. Si vous êtes déjà membre, vous le restez.",
    },
    removed: {
      title: "On vous a retiré de ce club",
      text: "Cette invitation ne vous y fait plus entrer. Son responsable peut en créer une nouvelle.",
    },
    full: {
      title: "Ce club est complet",
      text: "Un club accueille 100 membres. Réessayez ce lien dès qu’une place se libère, ou créez votre propre club.",
    },
    tooMany: {
      title: "Vous êtes déjà dans 10 clubs",
      text: "C’est la limite. Quittez-en un, puis rouvrez cette invitation.",
    },
  },
} satisfies typeof english;
