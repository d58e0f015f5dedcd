import type english from "../en/rules";

export default {
  title: "Comment jouer à Quatre Lancers",
  description:
    "Les règles de Quatre Lancers en une minute, avec le tableau des bonus et des astuces pour garder les bons dés.",
  heading: "Comment jouer",
  lead: "Quatre dés, jusqu’à quatre lancers, et une seule question : s’arrêter là, ou tenter mieux ?",
  turn: "Votre tour",
  steps: [
    "Lancez les quatre dés.",
    "Touchez jusqu’à trois dés pour les garder, et relancez les autres. Vous pourrez libérer un dé gardé plus tard.",
    "Validez dès que le résultat vous plaît. Le quatrième lancer est validé d’office.",
  ],
  example:
    "Ce joueur a gardé un 6, puis deux, puis trois, et le dernier lancer a été validé d’office.",
  exampleReview: "Chance ou talent ?",
  scoring: "Les points",
  scoringText:
    "Additionnez les quatre dés, puis ajoutez le plus gros bonus obtenu. Une suite, ce sont quatre nombres consécutifs, dans n’importe quel ordre. Les scores vont de 11 à 49.",
  columns: { pattern: "Figure", bonus: "Bonus", example: "Exemple", score: "Score" },
  odds: (percent) => `${percent} des lancers`,
  tips: "Astuces",
  tipList: [
    "Trois 4, 5 ou 6 au premier lancer ? Gardez-les et relancez le dernier dé : le bonus est acquis. Si tôt, mieux vaut défaire trois 1 ou trois 2.",
    "Une suite vaut 30, 34 ou 38 : validez-la.",
    "Une petite paire est un piège : avec 2 2 4 6 au premier lancer, ne gardez que le 6.",
    "Après le premier lancer, ne validez qu’une suite ou un carré. Tout le reste mérite un autre essai.",
  ],
  ways: "Modes de jeu",
  modes: {
    daily: "Les mêmes dés pour tous, une fois par jour. Nouveaux dés à minuit UTC.",
    compete:
      "Un second tirage du jour, avec des dés secrets et un classement. Connectez-vous avec votre e-mail. Un tour commencé avant minuit peut se finir jusqu’à 0 h 10 UTC.",
    practice: "De nouveaux dés à volonté, avec un coach qui sait lesquels garder.",
    friends: "Envoyez un lien. Vous avez les mêmes dés, et vous comparez à la fin.",
    table:
      "De deux à huit autour d’un écran, avec nos dés ou les vôtres. Le plus haut total en cinq manches, ou en trois, gagne. Les ex æquo en tête lancent une fois chacun, jusqu’à se départager.",
  },
  keyboard: "Clavier",
  keys: {
    hold: "Garder ou libérer un dé",
    roll: "Lancer",
    bank: "Valider",
    next: "Tour suivant, à l’entraînement et au jeu de table",
  },
  play: "Jouer les dés du jour",
} satisfies typeof english;
