import { count, formatHalves, formatList } from "../../../../text/format";
import type english from "../en/table";

const points = (value: number) => count(value, "point", "points");
const dice = (value: number) => count(value, "dé", "dés");

export default {
  column: (name, column, faces, score) =>
    `${name}, colonne ${column} : ${faces.length ? `${formatList(faces)}, ${points(score)}` : "vide"}`,
  total: (name, score) => `${name} : ${points(score)}`,
  matchPoints: (value) => `Parties gagnées : ${formatHalves(value)}`,
  inHand: (name, die) => `${name} : ${die} en main`,
  dropIn: (column, effect) =>
    `Poser en colonne ${column}${effect ? ` : rapporte ${points(effect.gained)}, élimine ${dice(effect.removed)}` : ""}`,
  // A name here can be "Vous", so no verb agrees with it.
  said: {
    rolled: (name, die) => `${name} : un ${die} à poser.`,
    dropped: (name, die, column) => `${name} : un ${die} posé en colonne ${column}.`,
    knockedOut: (removed) => `Ce coup élimine ${dice(removed)}.`,
    score: (name, score, other, otherScore) => `${name} ${score}, ${other} ${otherScore}.`,
  },
} satisfies typeof english;
