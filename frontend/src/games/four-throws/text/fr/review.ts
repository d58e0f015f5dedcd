import type english from "../en/review";

export default {
  title: "Bilan d’un tour de Quatre Lancers",
  description:
    "Un tour de Quatre Lancers, lancer par lancer : la part de la chance et celle du talent.",
  heading: "Chance ou talent ?",
  eyebrow: "Bilan du tour",
  accuracy: (percent) => `Précision ${percent}`,
  headlines: {
    flawless: {
      lucky: "Un jeu parfait, et des dés généreux.",
      even: "Un jeu parfait.",
      unlucky: "Un jeu parfait. La faute aux dés.",
    },
    sound: {
      lucky: "Bien joué, et des dés généreux.",
      even: "Bien joué.",
      unlucky: "Bien joué, mais des dés avares.",
    },
    loose: {
      lucky: "De bons dés, mais il y avait mieux à faire.",
      even: "Il y avait mieux à faire.",
      unlucky: "Des dés avares, et des erreurs en plus.",
    },
  },
  terms: {
    score: "Points",
    par: "Attendu",
    goodLuck: "Chance",
    badLuck: "Malchance",
    mistakes: "Erreurs",
  },
  method: (par) =>
    `Avant le premier lancer, un jeu parfait vaut ${par} points en moyenne. La chance mesure l’effet de chaque lancer sur ce score attendu. Une erreur, c’est ce qu’un choix coûte en moyenne, quels que soient les dés suivants.`,
  chart: "Score attendu au fil du tour",
  luck: "Chance",
  points: (figure) => `${figure} pts`,
  average: "Moyenne",
  played: "Joué",
  better: "Mieux",
  lastThrow: (score) => `Le dernier lancer est validé d’office : ${score}.`,
  everyChoice: "Tous les choix",
  columns: { choice: "Choix", average: "Points en moyenne", cost: "Écart" },
  shareText: (score) => `Mes ${score} points à Quatre Lancers, lancer par lancer :`,
  spoiler: "Le lien montre les dés : il peut dévoiler le tirage du jour à un ami.",
  practise: "S’entraîner",
  empty: {
    title: "Pas encore de tour à revoir",
    text: "Finissez un tour de Quatre Lancers et choisissez Bilan pour voir la part de la chance et celle du talent.",
  },
  broken: "Ce lien de bilan est incomplet ou incorrect",
  faults: {
    unreadable: "Ses dés sont illisibles. Redemandez le lien en entier.",
    tooLong: "Il compte plus de quatre lancers, ce qui est impossible. Redemandez le lien.",
    cutShort: "Il s’arrête au milieu du tour. Redemandez le lien en entier.",
    allHeld: "Il relance en gardant les quatre dés, ce qui est impossible. Redemandez le lien.",
    heldDieChanged: "Un dé gardé y change de face. Redemandez le lien.",
  },
} satisfies typeof english;
