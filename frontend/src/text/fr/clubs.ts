import type english from "../en/clubs";
import { count } from "../format";

export default {
  title: "Clubs",
  description:
    "Une ligue privée chaque semaine pour le bureau, la famille ou les amis, avec un seul lien.",
  heading: "Clubs",
  lead: "Une ligue privée pour le bureau, la famille ou les amis.",
  mine: "Mes clubs",
  failed: "Les clubs sont injoignables",
  members: (members) => count(members, "membre", "membres"),
  others: (others) => count(others, "autre", "autres"),
  deletedAccount: "Compte supprimé",
  door: {
    heading: "Connectez-vous pour vos clubs",
    reason: "Recevez un code par e-mail. Créez ensuite un club, ou ouvrez l’un des vôtres.",
  },
  nickname: {
    heading: "Choisissez un pseudo",
    text: "Il figure dans vos clubs et dans les classements publics. Vous pourrez le changer.",
    action: "Enregistrer le pseudo",
  },
  start: {
    first: "Créer un club",
    another: "Créer un autre club",
    text: "Nommez-le, et recevez un lien pour inviter les autres. Pour rejoindre un club, demandez son lien à un membre.",
    full: (most) =>
      `Vous êtes dans ${most} clubs, c’est la limite. Quittez-en un pour faire de la place.`,
    action: "Créer le club",
  },
  name: {
    label: "Nom du club",
    hint: (least, most) => `De ${least} à ${most} caractères, dans toute écriture.`,
    tooShort: (least) => `Le nom d’un club compte au moins ${least} caractères.`,
    tooLong: (length, most) =>
      `Cela fait ${length} caractères. Le nom d’un club en compte ${most} au plus.`,
    unusable: "Ce nom contient des caractères cachés ou trop de symboles. Essayez plus simple.",
    forbidden: "Ce nom n’est pas autorisé ici. Essayez-en un autre.",
  },
  standing: {
    now: (rank, members) => `Rang ${rank} sur ${members} cette semaine`,
    yesterday: (rank, members) => `Rang ${rank} sur ${members} avant aujourd’hui`,
    none: (members) => `${count(members, "membre", "membres")} · pas encore de rang`,
    short: (rank, members) => `Rang ${rank} sur ${members}`,
    see: "Classement",
    join: "Rejoindre",
  },
  how: {
    title: "Comment marche un club",
    points: [
      "Jouez le tirage classé et les problèmes comme d’habitude. Vos résultats comptent dans chacun de vos clubs.",
      "Chaque semaine, du lundi au dimanche, a un classement pour le tirage classé et un pour les problèmes.",
      "Vos cinq meilleurs jours comptent : vous pouvez en sauter deux.",
      "Seuls les membres voient les classements. Un club accueille jusqu’à 100 membres, et vous pouvez être dans 10 clubs.",
    ],
  },
  links: {
    clubs: "Clubs",
    mine: "Mes clubs",
    first: { title: "Clubs", about: "Une ligue privée pour le bureau, la famille ou les amis" },
    another: { title: "Créer un autre club", about: "Un essai par jour compte dans tous" },
    invited: "Ce club vous invite. Terminez votre inscription.",
    dismiss: "Ignorer l’invitation",
  },
} satisfies typeof english;
