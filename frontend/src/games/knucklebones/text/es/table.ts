import { count, formatHalves, formatList } from "../../../../text/format";
import type english from "../en/table";

const points = (value: number) => count(value, "punto", "puntos");
const dice = (value: number) => count(value, "dado", "dados");

export default {
  column: (name, column, faces, score) =>
    `${name}, columna ${column}: ${faces.length ? `${formatList(faces)}, ${points(score)}` : "vacía"}`,
  total: (name, score) => `${name}: ${points(score)}`,
  matchPoints: (value) => `Partidas ganadas: ${formatHalves(value)}`,
  inHand: (name, die) => `${name}: ${die} en mano`,
  dropIn: (column, effect) =>
    `Poner en la columna ${column}${effect ? `: da ${points(effect.gained)}, elimina ${dice(effect.removed)}` : ""}`,
  // A name here can be "Tú", so no verb agrees with it.
  said: {
    rolled: (name, die) => `${name}: sale un ${die}.`,
    dropped: (name, die, column) => `${name}: un ${die} a la columna ${column}.`,
    knockedOut: (removed) => `Eso elimina ${dice(removed)}.`,
    score: (name, score, other, otherScore) => `${name} ${score}, ${other} ${otherScore}.`,
  },
} satisfies typeof english;
