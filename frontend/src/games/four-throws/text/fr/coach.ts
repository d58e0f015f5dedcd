import type english from "../en/coach";

export default {
  name: "Coach",
  bank: (score) => `Valider ${score}`,
  rollAll: "Tout relancer",
  hold: (faces) => `Garder ${faces.join("\u00a0")}`,
  best: (choice) => `Idéal : ${choice}`,
  yours: (choice) => `Vous : ${choice}`,
  average: (points) => `moy. ${points} pts`,
  ready: "Après chaque lancer, le coach montre le meilleur choix, et dit pourquoi.",
  flawless: (percent) => `Votre précision : ${percent}. Tous vos choix étaient idéaux.`,
  accuracy: (percent) => `Votre précision : ${percent}.`,
  verdicts: { best: "Idéal", good: "Bon", inaccuracy: "Imprécision", blunder: "Gaffe" },
} satisfies typeof english;
