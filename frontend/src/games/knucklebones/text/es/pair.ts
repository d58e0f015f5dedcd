import { count } from "../../../../text/format";
import type english from "../en/pair";

export default {
  title: "Jugadores",
  addNames: "Nombres",
  optional: "Nombre (opcional)",
  repeated: "Hacen falta dos nombres distintos.",
  won: (matches) => count(matches, "duelo ganado", "duelos ganados"),
  score: (name, won, other, theirs) => `Duelos ganados: ${name} ${won}, ${other} ${theirs}.`,
  newScore: "Con otros jugadores, se vuelve al 0–0.",
  reset: "Poner a cero",
  faceToFace: "Cara a cara",
  faceToFaceHint: "Gira el lado del segundo jugador hacia su sitio.",
  ladder: "Ir al torneo",
  save: "Guardar",
} satisfies typeof english;
