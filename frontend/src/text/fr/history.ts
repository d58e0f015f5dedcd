import type english from "../en/history";
import { count } from "../format";

export default {
  title: "Historique",
  description: "Toutes les parties que vous avez finies, avec leur bilan.",
  filter: { game: "Jeu", both: "Les deux", kind: "Type de partie", all: "Tout" },
  games: { knucklebones: "Knucklebones", fourThrows: "Quatre Lancers" },
  kinds: {
    ladder: "Tournoi",
    free: "Partie simple",
    local: "À deux",
    online: "En ligne",
    daily: "Tirages",
    practice: "Entraînement",
    table: "Jeu de table",
  },
  modes: {
    casual: "Tirage libre",
    ranked: "Tirage classé",
    practice: "Entraînement",
    match: "Match de Quatre Lancers",
  },
  found: (results) => `${count(results, "résultat", "résultats")}.`,
  aboutAccuracy:
    "La précision mesure la qualité de vos choix, quels que soient les dés : 100 % est un sans-faute.",
  accuracy: (percent) => `Précision ${percent}`,
  outcomes: { won: "Gagné", drawn: "Nul", lost: "Perdu" },
  endings: {
    abandoned: "Laissé inachevé",
    resigned: "Votre abandon",
    "opponent-resigned": "Abandon adverse",
    "timed-out": "Perdu au temps",
    "opponent-timed-out": "Gagné au temps",
    expired: "Expiré",
  },
  unfinished: "Inachevée",
  wonBy: (name) => `${name} a gagné`,
  against: (one, other) => `${one} contre ${other}`,
  nameless: "Adversaire en ligne",
  game: (number) => `Partie ${number}`,
  points: (points) => count(points, "point", "points"),
  round: (name, round, points) => `${name}, manche ${round} : ${count(points, "point", "points")}`,
  hinted: "avec indice",
  coached: "avec le coach",
  uncounted: "hors décompte",
  puzzles: "Problèmes",
  solved: (solved, of) => `${solved} sur ${of}`,
  more: "Voir les parties plus anciennes",
  empty: {
    title: "Pas encore de partie",
    text: "Finissez un tirage, un match ou une partie simple, et vous les trouverez ici avec leur bilan.",
  },
  noneFound: {
    title: "Aucune partie de ce type",
    text: "Choisissez un autre filtre, ou jouez-en une.",
  },
  play: { knucklebones: "Jouer à Knucklebones", daily: "Jouer le tirage du jour" },
} satisfies typeof english;
