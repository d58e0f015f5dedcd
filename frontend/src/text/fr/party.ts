import type english from "../en/party";
import { count } from "../format";

export default {
  title: "On vous invite à une fête",
  description:
    "Une fête aux dés sur Dicehall, chacun sur son téléphone. Choisissez un pseudo et jouez. Sans compte.",
  rounds: (rounds) => count(rounds, "manche", "manches"),
  players: (players) => count(players, "joueur", "joueurs"),
  others: (players) => count(players, "autre", "autres"),
  host: "Hôte",
  away: "Absent",
  playToo: "Jouer aussi",
  yourRound: (round) => `La manche ${round} a commencé`,
  rules: {
    "four-throws":
      "Tous lancent en même temps : jusqu’à quatre lancers par manche, et le meilleur total gagne.",
    knucklebones:
      "Une partie rapide par manche, contre un nouvel adversaire. Le plus de victoires l’emporte.",
  },
  learn: {
    title: "Comment jouer",
    lessons: {
      "four-throws": [
        "Touchez des dés pour les garder, et relancez les autres. Vous avez quatre lancers.",
        "Vos dés s’additionnent, avec un bonus pour des dés pareils ou une suite.",
        "Validez dès que le résultat vous plaît.",
        "Après 60 secondes, vos dés sont validés tels quels.",
      ],
      knucklebones: [
        "Touchez une de vos trois colonnes pour y poser le dé.",
        "Dans une colonne, les dés pareils comptent double ou triple.",
        "Votre dé élimine ses pareils dans la colonne d’en face.",
        "Dès qu’un plateau est plein, le plus haut total gagne.",
        "Jouez en 15 secondes, ou vous perdez la partie.",
      ],
    },
  },
  standing: {
    waiting: "En attente du début",
    playing: (round, rounds) => `Manche ${round} sur ${rounds}`,
    between: (round, rounds) => `Après la manche ${round} sur ${rounds}`,
    finished: "Les résultats de la fête",
    expired: "Inachevée",
  },
  newParty: {
    title: "Organiser une fête",
    description:
      "Affichez un code QR sur une télévision ou dans un appel, et jusqu’à 40 personnes jouent aux dés sur leur téléphone. Sans compte.",
    about: "Un code QR, jusqu’à 40 téléphones, et un podium en un quart d’heure.",
    pitches: {
      "four-throws": "Tous lancent à la fois.",
      knucklebones: "Par deux, sans élimination.",
    },
    rounds: "Manches",
    localOnly:
      "Aucun téléphone ne peut joindre l’adresse de cette page. Pour les accueillir, ouvrez-la d’abord par l’adresse de cet ordinateur sur votre réseau.",
    fewRounds: "À quatre joueurs ou moins, elle a trois manches.",
    role: "Votre rôle",
    roles: { plays: "Je joue aussi", runs: "J’anime seulement" },
    how: "Comment ça se passe",
    steps: [
      "Montrez le code QR, sur cet écran ou sur une télévision.",
      "Chacun le scanne et choisit un pseudo. Aucun compte n’est requis.",
      "Vous lancez chaque manche. À la fin, place au podium et à qui a le mieux joué.",
    ],
    unseenName: "Il ne s’affiche que si vous décidez de jouer.",
    action: "Ouvrir la fête",
  },
  mine: {
    shortcut: "Fête",
    title: "Fêtes",
    open: "Mes fêtes en cours",
    failed: "Vos fêtes n’ont pas pu être chargées",
  },
  invitation: {
    from: (name) => `${name} vous invite à une fête`,
    left: "Vous avez quitté cette fête",
    late: (round) => `La fête a commencé. Vous jouerez à partir de la manche ${round}.`,
    hint: "Toute la fête le verra.",
    join: "Rejoindre la fête",
    watch: "Juste regarder",
    signInFirst: "Vous avez un compte, ou vous êtes l’hôte ?",
  },
  lobby: {
    titles: {
      host: "Réunissez vos joueurs",
      player: "Vous y êtes",
      onlooker: "La fête se prépare",
    },
    waiting: "Gardez cette page ouverte. Votre table apparaît quand l’hôte commence.",
    start: "Commencer",
    tooFew: (players) => `Il faut ${players} joueurs`,
    crowd: "Qui est là",
    nobody: "Personne pour l’instant. Les joueurs apparaissent ici en arrivant.",
    count: (players) => `${count(players, "joueur est", "joueurs sont")} là`,
    arrived: (names, players) => `À l’instant : ${names}. Cela fait ${players}.`,
  },
  invite: {
    title: "Inviter du monde",
    scan: "Scannez pour jouer. Sans compte.",
    locked: "La fête est fermée : plus personne ne peut entrer.",
    link: "Le lien de cette fête",
  },
  television: {
    title: "Afficher sur une télévision",
    about:
      "Ouvrez ce lien sur une télévision, ou dans une fenêtre partagée pendant un appel. Il montre le code QR, le jeu et le classement, sans prendre de place.",
    link: "Le lien pour une télévision",
    here: "Afficher sur cet écran",
    playing: "Vous jouez aussi : gardez cette page en vue pour votre table.",
    apart: "Ouvrir dans une autre fenêtre",
  },
  rename: {
    title: "Changer mon pseudo",
    taken: (name) => `Quelqu’un ici a un pseudo trop proche de ${name}. Choisissez-en un autre.`,
    account: "Cela change le pseudo de votre compte partout.",
    save: "Enregistrer",
  },
  standings: {
    title: "Classement",
    round: "Manche",
    up: (places) => `Gagne ${count(places, "place", "places")}`,
    down: (places) => `Perd ${count(places, "place", "places")}`,
  },
  between: {
    place: (rank, players) => `Votre place : ${rank} sur ${players}`,
    shared: "(ex æquo)",
    best: "En tête de la manche",
    won: "Victoire dans la manche",
    climb: "Plus belle remontée",
    next: "Manche suivante",
    last: "Dernière manche",
    waiting: (round) => `L’hôte va lancer la manche ${round}.`,
    anyoneIn: (time) => `Tout joueur le pourra dans ${time}.`,
    anyone: "L’hôte semble absent : tout joueur peut continuer.",
    late: (round) => `Vous y êtes, et vous jouez à partir de la manche ${round}.`,
    awarded: "Chaque manche manquée vous vaut son score le plus bas.",
    left: "Vous comptez comme absent : la prochaine manche se jouera sans vous. Vos points sont conservés.",
    idle: "Vous avez manqué votre tour : la prochaine manche ne vous attendra pas.",
    back: "Me revoilà",
  },
  tools: {
    host: "Outils de l’hôte",
    player: "Joueurs et options",
    lock: { label: "Fermer la fête", hint: "Tant qu’elle est fermée, plus personne n’entre." },
  },
  remove: {
    action: "Exclure",
    name: (name) => `Exclure ${name}`,
    title: (name) => `Exclure ${name} ?`,
    text: "Son nom disparaît de tous les écrans, et sa place est perdue pour de bon.",
    afterwards: "Son nom disparaît de tous les écrans. Aucun résultat ne change.",
    lock: {
      label: "Fermer aussi la fête",
      hint: "Sinon, cette personne pourrait revenir sous un autre nom.",
    },
  },
  leave: {
    title: "Quitter la fête",
    action: "Quitter",
    midRound: {
      "four-throws": "Votre tour sera validé tel quel.",
      knucklebones: "Vous perdrez cette partie quand votre temps sera écoulé.",
    },
    text: "Vous gardez vos points, et ce lien vous permet de revenir.",
    host: "Vous ne jouez plus, mais vous restez l’hôte, et vous pouvez revenir.",
  },
  finish: {
    title: "Terminer la fête maintenant",
    action: "Terminer",
    text: (round) =>
      `Elle se termine pour tous, et le classement après la manche ${round} décide du podium.`,
  },
  closed: {
    failed: "La fête n’a pas pu être chargée",
    lookAgain: "Vérifier à nouveau",
    unknown: {
      title: "Aucune fête à ce lien",
      text: "Vérifiez que le lien a été copié en entier. Une fête est aussi effacée 30 jours après sa fin.",
    },
    unplayed: {
      title: "Cette fête a expiré",
      text: "Personne ne l’a commencée dans les sept jours.",
    },
    unfinished: {
      title: "Cette fête est restée inachevée",
      text: "Personne n’a lancé la manche suivante dans l’heure : elle n’a pas de vainqueur.",
    },
    full: {
      title: "Cette fête est complète",
      text: "Toutes les places sont prises. L’une peut se libérer si quelqu’un part.",
    },
    locked: {
      title: "Cette fête est fermée",
      text: "Demandez à l’hôte de la rouvrir si vous voulez jouer.",
    },
    lastRound: {
      title: "La dernière manche a commencé",
      text: "Il est trop tard pour jouer, mais vous pouvez regarder la fin.",
    },
    removed: {
      title: "L’hôte vous a exclu",
      text: "Vous ne pouvez plus jouer à cette fête, mais vous pouvez regarder.",
    },
  },
  refusals: {
    full: "La fête est complète ou fermée pour l’instant.",
    finished: "Il est trop tard : la fête se termine, ou elle est finie.",
    expired: "Cette fête a expiré.",
    stale: "La fête a avancé. Reprenez d’ici.",
    not_seated: "Vous n’avez pas de place à cette fête.",
    not_started: "Il faut au moins deux joueurs pour une manche.",
    not_finished: "Une manche est en cours. Attendez sa fin.",
    not_owner: "Pour l’instant, seul l’hôte peut le faire.",
  },
} satisfies typeof english;
