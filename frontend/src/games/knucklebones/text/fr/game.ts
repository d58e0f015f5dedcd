import { count } from "../../../../text/format";
import type english from "../en/game";

export default {
  title: "Knucklebones",
  description:
    "Jouez à Knucklebones gratuitement et sans compte : affrontez six adversaires en tournoi, ou partagez l’écran avec un ami.",
  you: "Vous",
  seats: ["Joueur A", "Joueur B"],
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
  hint: "Indice",
  modes: {
    ladder: { name: "Tournoi", line: "Au meilleur de trois" },
    free: { name: "Partie simple", line: "Contre l’un des six" },
  },
  restart: {
    match: {
      action: "Nouveau match",
      resume: "Retour à votre match",
    },
    game: {
      action: "Nouvelle partie",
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
  locked: (name) => `Battez d’abord ${name}`,
  log: {
    title: "Cette partie",
    empty:
      "Réunissez des dés identiques dans une colonne pour les multiplier. Posez le même qu’en face pour l’éliminer.",
    column: (column) => `Colonne ${column}`,
    knockedOut: (removed, lost) => `${count(removed, "dé", "dés")}, −${lost}`,
    keys: "Tapez 1, 2 ou 3 pour poser, ou choisissez avec les flèches puis Entrée.",
  },
} satisfies typeof english;
