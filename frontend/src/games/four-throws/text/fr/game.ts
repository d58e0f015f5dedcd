import { count, formatList } from "../../../../text/format";
import type english from "../en/game";

export default {
  name: "Quatre Lancers",
  roll: "Lancer",
  rollSome: (dice) => `Lancer ${count(dice, "dé", "dés")}`,
  bank: "Valider",
  bankScore: (score) => `Valider ${score}`,
  held: "Gardés",
  die: (position, face) => `Dé ${position} : ${face}`,
  throwsLeft: (left) => count(left, "lancer restant", "lancers restants"),
  pitch: "4 dés, 4 lancers.",
  oneThrow: "Un lancer décide.",
  prompts: {
    start: "Gardez les bons. Validez à tout moment.",
    choose: "Touchez les dés à garder, ou validez.",
    allHeld: "Tout est gardé : validez ou libérez un dé.",
    rolling: "Les dés roulent…",
    banked: (throws) => `Validé en ${count(throws, "lancer", "lancers")}`,
  },
  patterns: {
    none: "Sans bonus",
    pair: "Paire",
    twoPairs: "Deux paires",
    threeAlike: "Brelan",
    straight: "Suite",
    fourAlike: "Carré",
  },
  onTheDice: "Sur les dés",
  points: "Points",
  bonuses: "Bonus",
  thisTurn: "Ce tour",
  throwNumber: (number) => `Lancer ${number}`,
  heldFaces: (faces) => (faces.length ? `en gardant ${formatList(faces)}` : "sans rien garder"),
  keys: "Les touches 1 à 4 gardent un dé, R lance et B valide.",
  howToPlay: "Règles",
  review: "Bilan",
  said: {
    rolled: (faces, pattern, score) =>
      `Les dés donnent ${formatList(faces)}. ${pattern} : ${score} points.`,
    finished: (score) => `Score final : ${score}.`,
    held: (face) => `Vous gardez le ${face}.`,
    released: (face) => `Vous libérez le ${face}.`,
  },
  newDay: "Jouer les dés du jour",
} satisfies typeof english;
