import { count } from "../../../../text/format";
import type english from "../en/result";

const points = (value: number) => count(value, "point", "points");

export default {
  label: "Résultat",
  game: {
    won: "Vous gagnez la partie",
    wonBy: (name) => `${name} gagne la partie`,
    drawn: "Partie nulle",
  },
  match: {
    won: "Vous gagnez le match !",
    wonBy: (name) => `${name} gagne le match`,
    drawn: "Match nul",
  },
  limit: "C’était le 200e dé.",
  youScored: (mine, other, theirs) => `Vous marquez ${points(mine)}, ${other} ${theirs}.`,
  scored: (name, score, other, theirs) => `${name} marque ${points(score)}, ${other} ${theirs}.`,
  standing: {
    you: (score) => `Vous menez ${score} en parties.`,
    other: (name, score) => `${name} mène ${score} en parties.`,
    level: (score) => `Égalité, ${score} en parties.`,
  },
  final: {
    you: (score) => `Vous l’emportez ${score} en parties.`,
    other: (name, score) => `${name} l’emporte ${score} en parties.`,
    level: (score) => `Le match finit à ${score} en parties.`,
  },
  scene: {
    won: (name) => `Vous battez ${name} !`,
    lost: (name) => `${name} gagne cette fois.`,
    drawn: (name) => `Match nul avec ${name}.`,
    lastGame: (mine, theirs) => `Dernière partie : ${points(mine)} à ${theirs}.`,
    unlocked: "Nouveau !",
    next: "Reste à battre",
    top: "Au sommet du tournoi",
  },
  stars: {
    hinted: "Vous avez pris un indice. Gagnez sans indice pour avoir des étoiles.",
    counting: "Calcul de vos étoiles…",
    forSecond: (accuracy, mark) =>
      `Précision sur le match : ${accuracy}. Gagnez avec ${mark} pour une deuxième étoile.`,
    forThird: (accuracy, mark) =>
      `Précision sur le match : ${accuracy}. Gagnez avec ${mark} pour la troisième étoile.`,
    all: (accuracy) => `Précision sur le match : ${accuracy}. Cela vaut trois étoiles !`,
  },
  review: "Bilan",
  next: "Partie suivante",
  rematch: "Revanche",
  meet: (name) => `Affronter ${name}`,
} satisfies typeof english;
