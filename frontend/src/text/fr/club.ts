import type english from "../en/club";
import { count } from "../format";

export default {
  title: "Votre club",
  description:
    "Qui a joué aujourd’hui, les classements de la semaine et les champions. Réservé aux membres.",
  failed: "Le club ne s’est pas chargé",
  door: {
    heading: "Connectez-vous pour voir ce club",
    reason: "Il est réservé à ses membres. Recevez un code par e-mail.",
  },
  missing: {
    title: "Ce club n’est pas l’un des vôtres",
    text: "Seuls ses membres voient un club : demandez-leur une invitation. Si vous en étiez membre, vous l’avez quitté, on vous en a retiré, ou il a été supprimé.",
  },
  games: { dice: "Tirage classé", puzzles: "Problèmes" },
  results: {
    dice: (score) => count(score, "point", "points"),
    puzzles: (solved) => count(solved, "résolu", "résolus"),
  },
  andMore: (members) => `… et ${members} de plus`,
  showAll: (members) => `Voir les ${members}`,
  showFewer: "Réduire",
  alreadyGone: "C’est déjà fait, dans un autre onglet ou par quelqu’un d’autre.",
  today: {
    title: "Qui a joué aujourd’hui",
    count: (played, members) => `${played} sur ${members}`,
    nobody: "personne pour l’instant",
    go: "Jouer",
    play: { dice: "Jouer le tirage classé", puzzles: "Jouer les problèmes" },
    own: "Votre résultat :",
    uncounted: "Joué, mais non compté",
  },
  week: {
    title: "Les classements du club",
    table: "Classement",
    present: "Cette semaine",
    last: "Semaine passée",
    earlier: "Semaine précédente",
    later: "Semaine suivante",
    refresh: "Actualiser les classements",
    failed: "Le classement ne s’est pas chargé",
    captions: {
      open: (week) => `${week}, en cours`,
      yesterday: (week) => `${week}, jusqu’à hier`,
      closed: (week) => `${week}, définitif`,
    },
    figures: { dice: "Points", puzzles: "Résolus" },
    veiled: {
      dice: "Les scores du jour s’affichent dès que vous avez joué le tirage classé.",
      puzzles: "Les résultats du jour s’affichent dès que vous avez joué les problèmes.",
    },
    share: "Partager le classement",
    rule: "Les cinq meilleurs jours de chaque membre comptent. La semaine finit le dimanche à minuit UTC.",
  },
  days: {
    title: "Jour par jour",
    counted: (day, result) => `${day} : ${result}.`,
    dropped: (day, result) => `${day} : ${result}, hors des cinq meilleurs.`,
    hidden: (day) => `${day} : joué.`,
    none: "Aucun jour joué.",
  },
  champions: {
    title: "Champions",
    none: "Qui mène un classement à la fin de la semaine en est le champion, et reste inscrit ici.",
    nobody: "Personne n’a marqué cette semaine-là.",
    open: (week) => `Voir le classement du ${week}`,
    more: "Semaines précédentes",
    failed: "Les champions ne se sont pas chargés",
  },
  invite: {
    open: "Inviter",
    first: "Invitez les autres",
    title: "Inviter dans le club",
    text: "Toute personne ayant ce lien peut entrer : ne l’envoyez qu’à votre groupe.",
    full: (most) =>
      `Le club est complet, avec ${most} membres. Ce lien resservira dès qu’une place se libère.`,
    link: "Le lien de l’invitation",
    copy: "Copier le lien",
    qr: "Un code QR de l’invitation",
    scan: "Dans la même pièce ? Faites scanner ce code avec l’appareil photo.",
    pitch: (club) =>
      `Rejoignez ${club}, notre club sur Dicehall. Un essai par jour, et un champion par semaine :`,
  },
  members: {
    title: "Membres",
    you: "Vous",
    owner: "Responsable",
    remove: "Retirer",
    removeOne: (name) => `Retirer ${name}`,
    confirm: (name) => `Retirer ${name} ?`,
    warning:
      "Ce membre quitte les classements de la semaine, et les semaines passées ne changent pas. Le club reçoit une nouvelle invitation, et le lien actuel cesse de fonctionner.",
    removed: (name) =>
      `${name} n’est plus membre, et l’ancien lien et son code QR ne fonctionnent plus.`,
    newLink: "Le club a un nouveau lien",
  },
  tools: {
    title: "Outils du responsable",
    rename: "Renommer le club",
    save: "Enregistrer",
    renamed: "Club renommé.",
    replace: {
      open: "Remplacer l’invitation",
      title: "Remplacer l’invitation ?",
      text: "Le lien et le code QR actuels cessent de marcher, et vous en recevez de nouveaux. Tous les membres restent.",
      action: "Remplacer",
    },
    leave: {
      open: "Quitter le club",
      title: (club) => `Quitter ${club} ?`,
      text: "Vous quittez les classements de la semaine, et les semaines passées ne changent pas. Il vous faudra une invitation pour revenir.",
      asOwner:
        "Le membre le plus ancien devient responsable. Vous quittez les classements de la semaine, et il vous faudra une invitation pour revenir.",
      action: "Quitter",
    },
    delete: {
      open: "Supprimer le club",
      title: (club) => `Supprimer ${club} ?`,
      text: "Le club est effacé pour tous ses membres, avec ses semaines passées et ses champions. C’est irréversible. Chacun garde ses propres scores.",
      action: "Supprimer pour de bon",
    },
  },
  parted: {
    left: {
      title: "Vous avez quitté le club",
      text: "Vos scores comptent toujours dans les classements publics et dans vos autres clubs.",
    },
    deleted: {
      title: "Le club est supprimé",
      text: "Ses classements sont effacés, et son invitation ne marche plus.",
    },
  },
} satisfies typeof english;
