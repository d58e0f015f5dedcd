import { formatList } from "../../../../text/format";
import type english from "../en/online";

export default {
  name: "Cuatro Tiradas",
  pitch: "Mismos dados, tú decides.",
  about:
    "Los mismos dados para ambos lados, y hasta cuatro tiradas. Guarda los buenos y anota cuando quieras. Gana la puntuación más alta.",
  sameDice:
    "Los dados son los mismos para ambos lados. Nadie ve el otro turno hasta que terminan los dos.",
  solo: "Tú primero",
  versus: (name) => `Contra ${name}`,
  otherDone: (name) => `${name} ya terminó. Te toca.`,
  compare: "Tirada a tirada",
  banked: "Anotado",
  held: (faces) => (faces.length ? `Guardó ${formatList(faces)}` : "No guardó nada"),
  parted: "Aquí elegiste otro camino",
  partedForOnlooker: "Aquí se separan los caminos",
  alike: "Las mismas decisiones hasta el final, y la misma puntuación.",
  stillSecret: "Un turno solo se muestra al rival cuando terminan los dos.",
  reviewTurn: "Repasar mi turno",
} satisfies typeof english;
