import type english from "../en/online";

export default {
  name: "Knucklebones",
  pitch: "Empilez vos dés, cassez les siens.",
  about:
    "À tour de rôle, posez un dé dans l’une de vos trois colonnes. Les dés identiques se multiplient, et éliminent ceux d’en face.",
  gameNumber: (game) => `Partie ${game}`,
  nextGame: "Partie suivante",
  games: "Partie par partie",
  unfinished: "Inachevée",
  watching: "En spectateur",
  summary: "Résumé",
  reviewGame: (game) => `Bilan de la partie ${game}`,
} satisfies typeof english;
