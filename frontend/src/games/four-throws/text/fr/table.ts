import { count, formatList } from "../../../../text/format";
import type english from "../en/table";

export default {
  title: "Quatre Lancers autour d’une table",
  description:
    "Quatre Lancers de deux à huit autour d’un écran, avec nos dés ou les vôtres. Nous comptons les points.",
  heading: "Jeu de table",
  lead: "De deux à huit autour d’un écran. Le plus haut total gagne.",
  setup: {
    players: "Joueurs",
    player: (number) => `Joueur ${number}`,
    add: "Ajouter un joueur",
    remove: (name) => `Retirer ${name}`,
    repeated: (name) => `${name} joue déjà. Ajoutez une initiale pour les distinguer.`,
    length: "Durée",
    rounds: (rounds) => count(rounds, "manche", "manches"),
    dice: "Dés",
    kinds: { screen: "À l’écran", real: "Vrais dés" },
    hints: {
      screen: "Faites passer l’appareil, et lancez à l’écran.",
      real: "Jouez chaque tour avec vos quatre dés, puis saisissez le résultat.",
    },
    start: "Commencer la partie",
  },
  round: (round, rounds) => `Manche ${round} sur ${rounds}`,
  tieBreak: (number) => `Barrage ${number}`,
  about: "Chacun joue son tour en entier. Le plus haut total gagne.",
  toPlay: (name) => `À vous, ${name}.`,
  tied: (names) =>
    names.length > 2
      ? `${names.length} joueurs à égalité : un lancer chacun.`
      : `${formatList(names)} à égalité : un lancer chacun.`,
  scored: (name, score) => `${name} a marqué ${score}.`,
  next: (name) => `Ensuite : ${name}`,
  toResult: "Voir qui a gagné",
  undo: "Annuler",
  undone: (name, dice) => `Tour annulé (${dice}). À vous, ${name}.`,
  typed: {
    label: "Vos quatre dés",
    hint: "Touchez ou tapez vos dés finaux.",
    tieBreakHint: "Lancez les quatre une fois, et saisissez-les.",
    key: (face) => `Ajouter un ${face}`,
    erase: "Effacer le dernier dé",
    score: "Marquer",
    scoreIt: (score) => `Marquer ${score}`,
    stray: (mark) => `« ${mark} » n’est pas sur un dé. Tapez de 1 à 6.`,
    miscount: (dice) => `Cela fait ${count(dice, "dé", "dés")}. Il en faut quatre.`,
  },
  sheet: {
    title: "Feuille de score",
    short: "Scores",
    player: "Joueur",
    shortPlayer: (number) => `J${number}`,
    round: (number) => `Manche ${number}`,
    total: "Total",
  },
  end: {
    action: "Arrêter la partie",
    title: "Arrêter cette partie ?",
    text: "La feuille de score est effacée, et personne ne gagne.",
  },
  result: {
    wins: (name) => `${name} gagne !`,
    total: (total) => count(total, "point", "points"),
    onTieBreak: (total) => `${count(total, "point", "points")}, et le barrage`,
    again: "Rejouer",
    change: "Changer de joueurs",
  },
} satisfies typeof english;
