import { count } from "../../../../text/format";
import type english from "../en/reasons";

const points = (value: number) => count(value, "point", "points");
const cells = (value: number) => count(value, "case libre", "cases libres");

export default {
  some: {
    one: (face) => `un ${face}`,
    two: (face) => `deux ${face}`,
    three: (face) => `trois ${face}`,
  },
  the: {
    one: (face) => `le ${face}`,
    two: (face) => `la paire de ${face}`,
    three: (face) => `le brelan de ${face}`,
  },
  made: {
    two: (face) => `une paire de ${face}`,
    three: (face) => `un brelan de ${face}`,
  },
  knockOut: (good, dice, swing, other, bad) =>
    `La colonne ${good} élimine ${dice} : elle fait bouger l’écart de ${points(swing)}, contre ${other} en colonne ${bad}.`,
  match: (good, dice, gain, other, bad) =>
    `La colonne ${good} forme ${dice} : elle rapporte ${points(gain)}, contre ${other} en colonne ${bad}.`,
  matchSwing: (good, dice, swing, other, bad) =>
    `La colonne ${good} forme ${dice} : elle fait bouger l’écart de ${points(swing)}, contre ${other} en colonne ${bad}.`,
  shelter: (good, bad, die) =>
    `La colonne ${good} fait face à une colonne pleine, donc le ${die} y est à l’abri pour l’instant ; en colonne ${bad}, il peut être éliminé.`,
  spread: (good, bad, dice, lost) =>
    `La colonne ${good} répartit le risque : en colonne ${bad}, ${dice} pourrait perdre ses ${points(lost)} d’un seul coup.`,
  uncover: (good, bad, dice) =>
    `Jouer en colonne ${good} laisse à l’abri ${dice} en colonne ${bad} : y éliminer un dé rouvrirait la colonne pleine d’en face.`,
  unblock: (good, bad, dice) =>
    `Jouer en colonne ${good} laisse pleine la colonne ${bad} adverse : y éliminer un dé ferait de la place pour compléter ${dice}.`,
  block: (good, bad, dice) =>
    `Jouer en colonne ${good} garde la dernière case de la colonne ${bad} pour y compléter ${dice}.`,
  crowd: (good, bad, dice) =>
    `Jouer en colonne ${good} garde les deux cases libres de la colonne ${bad} pour y compléter ${dice}.`,
  grow: (good, bad, die) =>
    `La colonne ${good} laisse la place pour un autre ${die}, alors que la colonne ${bad} serait pleine.`,
  growTriple: (good, bad, die) =>
    `La colonne ${good} laisse la place pour deux autres ${die}, et la colonne ${bad} pour un seul.`,
  room: (good, bad) =>
    `Jouer en colonne ${good}, encore vide, garde les deux cases libres de la colonne ${bad} pour la suite.`,
  lastCell: (good, bad) =>
    `Jouer en colonne ${good} garde la dernière case de la colonne ${bad} pour la suite.`,
  harbour: (good, bad) =>
    `Jouer en colonne ${good} laisse la colonne ${bad} ouverte : la remplir offrirait à l’adversaire une colonne sans risque.`,
  clog: (good, bad, die) =>
    `Jouer en colonne ${good} laisse le ${die} encombrer la colonne ${bad} adverse : l’éliminer libérerait une case pour un meilleur dé.`,
  reach: (good, bad, dice) =>
    `Jouer en colonne ${good} garde les deux cases libres de la colonne ${bad}, pour avoir plus de chances d’éliminer ${dice} d’en face.`,
  threat: (good, bad, dice) =>
    `Jouer en colonne ${good} garde la dernière case de la colonne ${bad} pour éliminer ${dice} d’en face.`,
  hurry: (good, bad, lead, few, many) =>
    `La colonne ${good} hâte la fin avec ${points(lead)} d’avance : elle laisse ${cells(few)} à l’adversaire, contre ${many} après la colonne ${bad}.`,
  prolong: (good, bad, many, few) =>
    `La colonne ${good} donne le temps de remonter : en éliminant, elle laisse ${cells(many)} à l’adversaire, contre ${few} après la colonne ${bad}.`,
  lastRoll: (good, bad, few, many) =>
    `Après la colonne ${good}, le prochain lancer adverse gagne la partie ${few} fois sur 6, contre ${many} sur 6 après la colonne ${bad}.`,
  survive: (good, bad, many) =>
    `Après la colonne ${good}, le prochain lancer adverse ne peut pas gagner la partie ; après la colonne ${bad}, il gagne ${many} fois sur 6.`,
  lost: (good, bad) =>
    `La colonne ${good} laisse un espoir : après la colonne ${bad}, l’adversaire gagne avec n’importe quel dé.`,
  contrast: {
    both: (good, does, bad, instead) =>
      `La colonne ${good} l’emporte : elle ${does} ; la ${bad} ${instead}.`,
    and: (scores, merit) => `${scores} et ${merit}`,
    add: (gain) => `rapporte ${points(gain)}`,
    match: (dice, gain) => `rapporte ${points(gain)} avec ${dice}`,
    knockOut: (dice, swing) => `gagne ${points(swing)} d’écart en éliminant ${dice}`,
    shelter: (die) => `abrite le ${die} face à une colonne pleine`,
    spread: (dice) => `évite d’exposer ${dice}`,
    uncover: (dice, there) => `laisse à l’abri ${dice} en colonne ${there}`,
    unblock: (there) => `laisse pleine la colonne ${there} adverse`,
    beside: (dice) => `garde une case pour compléter ${dice}`,
    opposite: (dice) => `garde une case pour viser ${dice}`,
    grow: (die) => `laisse plus de place aux ${die}`,
    room: (there) => `garde deux cases libres en colonne ${there}`,
    open: (there) => `garde la colonne ${there} ouverte`,
    clog: (die) => `laisse un ${die} gêner l’adversaire`,
    hurry: (left) => `laisse seulement ${cells(left)} à l’adversaire`,
    prolong: (left) => `laisse ${left} cases à remplir à l’adversaire`,
    lastRoll: (many, few) => `réduit de ${many} à ${few} les faces gagnantes de l’adversaire`,
    savesShelter: (there) => `garde une case à l’abri en colonne ${there}`,
    facesLastCell: "n’a qu’une case libre en face d’elle",
    faces: (dice) => `fait face à ${dice}`,
    facesNothing: "fait face à une colonne vide",
    joins: (dice) => `contient déjà ${dice}`,
    alone: "est encore vide",
  },
  kinds: {
    missedKnockOut: {
      name: "Manquer une élimination",
      tip: "Avant chaque coup, cherchez la face de votre dé dans le plateau adverse.",
    },
    missedMatch: {
      name: "Manquer une paire ou un brelan",
      tip: "Cherchez la face de votre dé dans votre plateau : une paire compte double, et un brelan triple.",
    },
    exposedDice: {
      name: "Laisser des dés exposés",
      tip: "Formez vos paires face à une colonne pleine. Face à une colonne ouverte, séparez vos gros dés.",
    },
    wastedRoom: {
      name: "Remplir une colonne trop tôt",
      tip: "Remplissez vos colonnes au même rythme, et gardez une case libre près de vos gros dés.",
    },
    lostThreat: {
      name: "Renoncer à une élimination future",
      tip: "Gardez une case libre face aux meilleurs dés adverses.",
    },
    helpfulKnockOut: {
      name: "Éliminer au profit de l’adversaire",
      tip: "Laissez les petits dés dans les colonnes pleines adverses : les éliminer fait place à de meilleurs.",
    },
    wrongPace: {
      name: "Mal juger la fin",
      tip: "En tête, laissez le plateau adverse se remplir. En retard, éliminez des dés pour gagner du temps.",
    },
  },
  hint: {
    forced: (column) => `Il ne reste de la place qu’en colonne ${column}.`,
    close: (column) => `La colonne ${column} convient : les colonnes libres se valent à peu près.`,
    chance: (percent) => `Chances de victoire : ${percent}.`,
  },
} satisfies typeof english;
