import type english from "../en/common";

export default {
  skipToContent: "Aller au contenu",
  needsScript: "Les jeux ont besoin de JavaScript. Les règles se lisent très bien sans.",
  nav: {
    label: "Principale",
    home: "Accueil de Dicehall",
    daily: "Du jour",
    knucklebones: "Knucklebones",
    compete: "Compétition",
    friends: "Amis",
    me: "Moi",
    menu: "Menu",
    ladder: "Tournoi",
    practice: "Entraînement",
    table: "Jeu de table",
    rating: "Cotes",
    rules: "Règles",
    puzzles: "Problèmes",
    rated: "Match coté",
    twoPlayers: "À deux",
    analyse: "Analyse",
    help: "Règles et astuces",
    analysis: "Table d’analyse",
    history: "Historique",
    mistakes: "Rejouer mes erreurs",
    stats: "Statistiques",
    fairness: "Dés équitables",
    privacy: "Confidentialité",
    fourThrows: "Quatre Lancers",
    waiting: "Un match vous attend",
  },
  sound: "Son",
  close: "Fermer",
  cancel: "Annuler",
  back: "Retour",
  retry: "Réessayer",
  loading: "Chargement…",
  loadFailed:
    "Cette partie du jeu n’a pas pu se charger. Vérifiez votre connexion et rechargez la page.",
  notTranslated: "Votre langue n’a pas pu se charger : cette page est en anglais.",
  noWorkers:
    "Ce navigateur bloque les web workers, nécessaires aux adversaires virtuels, aux indices et aux bilans. Les parties entre personnes restent possibles.",
  storageProblem: {
    short: "Le stockage de ce navigateur est presque plein. Faites de la place dans Statistiques.",
    newer:
      "Progression non enregistrée : une version plus récente de Dicehall a servi ici. Rechargez la page.",
    unavailable:
      "Progression non enregistrée : le stockage de ce navigateur est plein ou désactivé.",
    unreadable:
      "Progression non enregistrée : une ancienne sauvegarde est illisible, nous n’y avons pas touché.",
  },
  share: "Partager",
  copied: "Copié. Collez-le où vous voulez.",
  noClipboard: "Ce navigateur ne laisse pas la page le copier pour vous.",
  copyByHand: "Copiez ce texte",
} satisfies typeof english;
