import { count } from "../../../../text/format";
import type english from "../en/pair";

export default {
  title: "Joueurs",
  addNames: "Vos noms",
  optional: "Nom (facultatif)",
  repeated: "Il faut deux noms différents.",
  won: (matches) => count(matches, "match gagné", "matchs gagnés"),
  score: (name, won, other, theirs) => `Matchs gagnés : ${name} ${won}, ${other} ${theirs}.`,
  newScore: "De nouveaux joueurs repartent de 0–0.",
  reset: "Remettre à zéro",
  faceToFace: "Face à face",
  faceToFaceHint: "Tourne vers le second joueur son côté de la table.",
  ladder: "Aller au tournoi",
  save: "Enregistrer",
} satisfies typeof english;
