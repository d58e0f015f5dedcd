import type english from "../en/help";

export default {
  title: "Comment jouer à Knucklebones",
  description:
    "Les règles de Knucklebones en une minute, avec des exemples de score, des astuces et le niveau de chaque adversaire.",
  heading: "Comment jouer",
  lead: "Un dé, trois colonnes, et un adversaire qui peut démolir ce que vous bâtissez.",
  play: "Jouer",
  tutorial: "Essayer le tutoriel",
  rules: "Les règles",
  steps: [
    "À votre tour, un dé est lancé pour vous. Posez-le dans une de vos colonnes où il reste de la place. On ne peut pas passer.",
    "Si la colonne d’en face contient des dés de même valeur, ils sont tous éliminés, et les autres glissent vers le centre.",
    "La partie s’arrête dès qu’un plateau compte neuf dés. Le plus haut total gagne.",
    "Un match se joue au meilleur de trois parties, et chacun commence à son tour. Une partie nulle compte pour une demi-partie de chaque côté.",
  ],
  scoring: "Les points",
  scoringText:
    "Un dé seul vaut sa valeur. Dans une paire, chaque dé compte double et devient doré. Dans un brelan, chacun compte triple et devient bleu. Il suffit qu’ils soient dans la même colonne, même sans se toucher.",
  examples: { column: "Colonne", sum: "Calcul", score: "Score" },
  tips: "Astuces",
  tipList: [
    "Regardez d’abord en face. Avec un 5 en main, éliminer deux 5 crée un écart de 25 points ; former votre propre paire, de 15 seulement.",
    "Laissez une place libre près de vos gros dés, pour pouvoir y poser un jumeau.",
    "Personne ne peut jouer dans une colonne pleine : ce que vous bâtissez en face est à l’abri tant que vous n’y ouvrez pas de brèche. S’il vous y reste de la place, mettez-y vos gros dés.",
    "En tête ? Laissez la partie finir : éliminer un petit dé ne fait qu’offrir des lancers à l’adversaire. À la traîne ? Éliminez des dés pour faire durer la partie.",
    "Un doute ? L’indice désigne une colonne, dit pourquoi et donne les chances de victoire de chacune. Après la partie, le bilan montre la part de chance.",
  ],
  strength: "Quel est le niveau des six adversaires ?",
  strengthText:
    "En tournoi, gagnez un match pour débloquer l’adversaire suivant. En partie simple, les six sont ouverts d’emblée. Chacun réfléchit à sa façon. Aucun ne voit un dé avant son lancer, et les dés ne sont jamais pipés : avec de la chance, on peut tous les battre.",
  figures: {
    opponent: "Adversaire",
    share: "Face au précédent",
    given: "Chances perdues par coup",
  },
  figuresNote: (games, positions, oracleGames) =>
    `Le premier chiffre est la part des victoires, un nul comptant pour moitié, sur ${games} parties (${oracleGames} pour l’Oracle) ; le Novice a été mesuré contre des coups au hasard. Le second indique les chances de victoire qu’un coup moyen perd par rapport au jeu parfait, sur ${positions} positions. L’Oracle est presque parfait, pas parfait.`,
  questions: "Questions",
  answers: {
    knockOut: {
      question: "Une colonne pleine est-elle à l’abri ?",
      answer:
        "Non. Un dé élimine ses jumeaux de la colonne d’en face, pleine ou non, même un brelan. Les deux autres colonnes ne sont jamais touchées.",
    },
    end: {
      question: "Remplir mon plateau en premier me fait-il gagner ?",
      answer:
        "Pas forcément. Le dernier dé élimine comme d’habitude, puis les totaux décident. À égalité, la partie est nulle. Une partie qui s’éternise est arrêtée et comptée à son 200e dé.",
    },
    level: {
      question: "Et si le match finit à égalité ?",
      answer:
        "Il compte comme un nul dans votre palmarès. Seule une victoire débloque l’adversaire suivant.",
    },
    stars: {
      question: "Comment gagner des étoiles ?",
      answer:
        "Gagnez un match du tournoi sans indice pour une étoile. Jouez-le avec la précision du Joueur pour deux, ou de l’Expert pour trois.",
    },
    phone: {
      question: "Ça marche sur téléphone ?",
      answer:
        "Oui, dans les deux sens. Appuyez sur une colonne pour voir l’effet du coup, levez le doigt pour le jouer, ou glissez ailleurs pour changer d’avis. Touchez la table pour presser un adversaire virtuel.",
    },
    friend: {
      question: "Puis-je jouer avec un ami ?",
      answer:
        "Oui. Ouvrez « Adversaires » et choisissez « À deux sur un appareil », ou envoyez un lien depuis l’onglet Amis.",
    },
    progress: {
      question: "Où est gardée ma progression ?",
      answer:
        "Dans ce navigateur, sans compte. Connectez-vous, et elle vous suit sur vos autres appareils. Fermez la page en plein match : il vous attendra, avec le même dé en main.",
    },
    origin: {
      question: "Est-ce le jeu de Cult of the Lamb ?",
      answer:
        "C’est le jeu de dés connu grâce à Cult of the Lamb, avec nos propres dessins et personnages. Dicehall n’est pas affilié aux créateurs de ce jeu.",
    },
  },
  firstRoll: {
    question: "Commencer est-il un avantage ?",
    answer: (percent) =>
      `À peine. Nous avons résolu le jeu : entre deux joueurs parfaits, celui qui commence a ${percent} de chances de victoire, un nul comptant pour moitié.`,
  },
  keyboard: "Clavier",
  enterKey: "Entrée",
  keys: {
    play: "Poser dans cette colonne",
    select: "Choisir une colonne",
    enter: "Poser dans la colonne choisie",
    hint: "Demander un indice",
    restart: "Nouveau match ou nouvelle partie",
  },
} satisfies typeof english;
