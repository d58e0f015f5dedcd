import type english from "../en/coach";

export default {
  name: "Coach",
  bank: (score) => `Valider ${score}`,
  rollAll: "Tout relancer",
  hold: (faces) => `Garder ${faces.join(" ")}`,
  best: (choice) => `Meilleur : ${choice}`,
  yours: (choice) => `Vous : ${choice}`,
  average: (points) => `moy. ${points}`,
  ready: "Après chaque lancer, le coach montre le meilleur choix, et dit pourquoi.",
  flawless: "Tous vos choix étaient les meilleurs.",
  gaveAway: (points) => `Points perdus par vos choix : ${points}.`,
  verdicts: { best: "Meilleur", good: "Bon", inaccuracy: "Imprécision", blunder: "Gaffe" },
} satisfies typeof english;
