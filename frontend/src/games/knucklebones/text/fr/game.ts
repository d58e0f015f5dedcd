import { count } from "../../../../text/format";
import type english from "../en/game";

/** An opponent’s title with its article. */
const the = (name: string) => (/^[AEIOU]/.test(name) ? `l’${name}` : `le ${name}`);

export default {
  title: "Knucklebones",
  description:
    "Jouez à Knucklebones gratuitement et sans compte : affrontez six adversaires en tournoi, ou partagez l’écran avec un ami.",
  you: "Vous",
  green: "Vert",
  red: "Rouge",
  status: {
    game: (game, games) => `Partie ${game} sur ${games}.`,
    free: "Partie simple.",
    aim: "Un plateau plein ? Le plus haut total gagne.",
    trial: "Partie d’essai.",
    yours: (die) => `Posez votre ${die}.`,
    theirs: (name, die) => `${name} a fait ${die}…`,
    named: (name, die) => `${name}, posez votre ${die}.`,
    failed: "Votre adversaire n’a pas pu se charger.",
  },
  sections: {
    computer: "Ordinateur",
    puzzles: "Problèmes",
    mistakes: "Rejouer mes erreurs",
    history: "Historique",
  },
  hint: "Indice",
  modes: {
    ladder: { name: "Tournoi", line: "Au meilleur de trois" },
    free: { name: "Partie simple", line: "Contre l’un des six" },
  },
  restart: {
    match: {
      action: "Nouveau match",
      title: "Commencer un nouveau match ?",
      text: "Le match en cours s’arrêtera là. Il ne comptera pas comme une défaite.",
      resume: "Retour à votre match",
    },
    game: {
      action: "Nouvelle partie",
      title: "Commencer une nouvelle partie ?",
      text: "La partie en cours s’arrêtera là. Elle ne comptera pas comme une défaite.",
      resume: "Retour à votre partie",
    },
  },
  opponents: "Adversaires",
  twoPlayers: "À deux sur un appareil",
  learn: "Tutoriel",
  record: (won, drawn, lost) =>
    won + drawn + lost
      ? `${count(won, "victoire", "victoires")}${drawn ? `, ${count(drawn, "nul", "nuls")}` : ""}, ${count(lost, "défaite", "défaites")}`
      : "Pas encore de match",
  locked: (name) => `Battez d’abord ${the(name)}`,
  log: {
    title: "Cette partie",
    empty:
      "Réunissez des dés identiques dans une colonne pour les multiplier. Posez le même qu’en face pour l’éliminer.",
    column: (column) => `Colonne ${column}`,
    knockedOut: (removed, lost) => `${count(removed, "dé", "dés")}, −${lost}`,
    keys: "Tapez 1, 2 ou 3 pour poser, ou choisissez avec les flèches puis Entrée.",
  },
} satisfies typeof english;
