import { count, formatHalves, formatList } from "../../../../text/format";

const points = (value: number) => count(value, "point", "points");
const dice = (value: number) => count(value, "die", "dice");

export default {
  column: (name: string, column: number, faces: readonly number[], score: number) =>
    `${name}, column ${column}: ${faces.length ? `${formatList(faces)}, ${points(score)}` : "empty"}`,
  total: (name: string, score: number) => `${name}: ${points(score)}`,
  matchPoints: (value: number) => `Games won: ${formatHalves(value)}`,
  inHand: (name: string, die: number) => `${name}: ${die} in hand`,
  dropIn: (column: number, effect: { gained: number; removed: number } | null) =>
    `Drop in column ${column}${effect ? `: wins ${points(effect.gained)}, removes ${dice(effect.removed)}` : ""}`,
  // A name here can be the word for "You".
  said: {
    rolled: (name: string, die: number) => `${name} rolled a ${die}.`,
    dropped: (name: string, die: number, column: number) =>
      `${name} dropped a ${die} in column ${column}.`,
    knockedOut: (removed: number) => `That knocked out ${dice(removed)}.`,
    score: (name: string, score: number, other: string, otherScore: number) =>
      `${name} ${score}, ${other} ${otherScore}.`,
  },
};
