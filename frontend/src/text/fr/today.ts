import type english from "../en/today";
import { count } from "../format";

export default {
  title: "Les jeux du jour",
  hall: "Dicehall, c’est deux jeux de dés gratuits : celui-ci, et",
  names: { casual: "Tirage libre", ranked: "Tirage classé", puzzles: "Problèmes" },
  about: {
    casual: "Les mêmes dés pour tous",
    ranked: "Dés secrets et classement",
    puzzles: "Cinq positions de Knucklebones",
  },
  play: "Jouer",
  toPlay: "À faire",
  played: "Joué ici",
  done: "Terminé :",
  points: (score) => count(score, "point", "points"),
  solved: (solved, of) => `${solved} sur ${of}`,
} satisfies typeof english;
