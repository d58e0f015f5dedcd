import { count } from "../../../../text/format";

const points = (value: number) => count(value, "point", "points");
const cells = (value: number) => count(value, "free cell", "free cells");

/** `good` and `bad` are the two columns' numbers, and `dice` comes from `some`, `the` or `made`. */
export default {
  some: {
    one: (face: number) => `a ${face}`,
    two: (face: number) => `two ${face}s`,
    three: (face: number) => `three ${face}s`,
  },
  the: {
    one: (face: number) => `the ${face}`,
    two: (face: number) => `the pair of ${face}s`,
    three: (face: number) => `the triple of ${face}s`,
  },
  made: {
    two: (face: number) => `a pair of ${face}s`,
    three: (face: number) => `a triple of ${face}s`,
  },
  knockOut: (good: number, dice: string, swing: number, other: number, bad: number) =>
    `Column ${good} knocks out ${dice}: a swing of ${points(swing)}, against ${other} in column ${bad}.`,
  match: (good: number, dice: string, gain: number, other: number, bad: number) =>
    `Column ${good} makes ${dice}: it adds ${points(gain)}, against ${other} in column ${bad}.`,
  matchSwing: (good: number, dice: string, swing: number, other: number, bad: number) =>
    `Column ${good} makes ${dice}: a swing of ${points(swing)}, against ${other} in column ${bad}.`,
  shelter: (good: number, bad: number, die: number) =>
    `Column ${good} faces a full column, so the ${die} is safe there for now; in column ${bad} it could be knocked out.`,
  spread: (good: number, bad: number, dice: string, lost: number) =>
    `Column ${good} spreads the risk: ${dice} in column ${bad} could lose all ${points(lost)} to one knock-out.`,
  uncover: (good: number, bad: number, dice: string) =>
    `Playing column ${good} keeps ${dice} in column ${bad} safe: a knock-out there would reopen the full column opposite.`,
  unblock: (good: number, bad: number, dice: string) =>
    `Playing column ${good} leaves the opponent's column ${bad} full: a knock-out there would give them room to match ${dice}.`,
  block: (good: number, bad: number, dice: string) =>
    `Playing column ${good} saves the last cell of column ${bad} for matching ${dice} there.`,
  crowd: (good: number, bad: number, dice: string) =>
    `Playing column ${good} saves both free cells of column ${bad} for matching ${dice} there.`,
  grow: (good: number, bad: number, die: number) =>
    `Column ${good} leaves room for another ${die} to join this one, while column ${bad} would be full.`,
  growTriple: (good: number, bad: number, die: number) =>
    `Column ${good} leaves room for two more ${die}s, and column ${bad} for only one.`,
  room: (good: number, bad: number) =>
    `Playing the empty column ${good} saves both free cells of column ${bad} for later rolls.`,
  lastCell: (good: number, bad: number) =>
    `Playing column ${good} saves the last cell of column ${bad} for a later roll.`,
  harbour: (good: number, bad: number) =>
    `Playing column ${good} keeps column ${bad} open: filling it would give the opponent a safe column to build in.`,
  clog: (good: number, bad: number, die: number) =>
    `Playing column ${good} leaves the ${die} clogging the opponent's column ${bad}: knocking it out would free a cell for a better die.`,
  reach: (good: number, bad: number, dice: string) =>
    `Playing column ${good} saves both free cells of column ${bad}, for a better chance to knock out ${dice} opposite.`,
  threat: (good: number, bad: number, dice: string) =>
    `Playing column ${good} saves the last cell of column ${bad} for knocking out ${dice} opposite.`,
  hurry: (good: number, bad: number, lead: number, few: number, many: number) =>
    `Column ${good} hurries the end while ${points(lead)} ahead: it leaves the opponent ${cells(few)}, against ${many} after column ${bad}.`,
  prolong: (good: number, bad: number, many: number, few: number) =>
    `Column ${good} buys time to catch up: its knock-out leaves the opponent ${cells(many)}, against ${few} after column ${bad}.`,
  lastRoll: (good: number, bad: number, few: number, many: number) =>
    `After column ${good}, the opponent's next roll wins the game ${count(few, "time", "times")} in 6, against ${many} in 6 after column ${bad}.`,
  survive: (good: number, bad: number, many: number) =>
    `After column ${good}, the opponent's next roll can't win the game; after column ${bad}, it wins ${count(many, "time", "times")} in 6.`,
  lost: (good: number, bad: number) =>
    `Column ${good} keeps the game alive: after column ${bad}, the opponent wins with any roll.`,
  /** Where no one fact decides. All but `both` say what a column does, and take it as their subject. */
  contrast: {
    both: (good: number, does: string, bad: number, instead: string) =>
      `On balance column ${good} is better: it ${does}, while column ${bad} ${instead}.`,
    and: (scores: string, merit: string) => `${scores} and ${merit}`,
    add: (gain: number) => `adds ${points(gain)}`,
    match: (dice: string, gain: number) => `adds ${points(gain)} with ${dice}`,
    knockOut: (dice: string, swing: number) => `knocks out ${dice} for a swing of ${points(swing)}`,
    shelter: (die: number) => `shelters the ${die} opposite a full column`,
    spread: (dice: string) => `avoids exposing ${dice}`,
    uncover: (dice: string, there: number) => `keeps ${dice} in column ${there} safe`,
    unblock: (there: number) => `leaves the opponent's column ${there} full`,
    beside: (dice: string) => `saves a cell beside ${dice}`,
    opposite: (dice: string) => `saves a cell opposite ${dice}`,
    grow: (die: number) => `leaves more room for ${die}s`,
    room: (there: number) => `keeps two cells free in column ${there}`,
    open: (there: number) => `keeps column ${there} open`,
    clog: (die: number) => `leaves the opponent stuck with a ${die}`,
    hurry: (left: number) => `leaves the opponent only ${cells(left)}`,
    prolong: (left: number) => `gives the opponent ${left} cells to fill`,
    lastRoll: (many: number, few: number) =>
      `cuts the opponent's winning rolls from ${many} to ${few}`,
    savesShelter: (there: number) => `saves a sheltered cell in column ${there}`,
    facesLastCell: "faces a column with only one free cell",
    faces: (dice: string) => `faces ${dice}`,
    facesNothing: "faces an empty column",
    joins: (dice: string) => `already holds ${dice}`,
    alone: "is still empty",
  },
  kinds: {
    missedKnockOut: {
      name: "Missing a knock-out",
      tip: "Before each drop, look for your die's face in the opponent's tray.",
    },
    missedMatch: {
      name: "Missing a pair or a triple",
      tip: "Look for your die's face in your own tray: a pair scores double, and three alike triple.",
    },
    exposedDice: {
      name: "Leaving dice exposed",
      tip: "Build pairs opposite a full column. Opposite an open one, split your high dice.",
    },
    wastedRoom: {
      name: "Filling a column too soon",
      tip: "Fill your columns evenly, and keep a cell free beside your high dice.",
    },
    lostThreat: {
      name: "Giving up a later knock-out",
      tip: "Keep a cell free opposite the opponent's best dice.",
    },
    helpfulKnockOut: {
      name: "Knock-outs that help the opponent",
      tip: "Leave low dice in the opponent's full columns: knocking them out makes room for better ones.",
    },
    wrongPace: {
      name: "Misjudging the end",
      tip: "When ahead, let the opponent's tray fill. When behind, knock out dice to buy time.",
    },
  },
  hint: {
    forced: (column: number) => `Only column ${column} has room.`,
    close: (column: number) => `Column ${column} will do: the open columns are about equally good.`,
    chance: (percent: string) => `Chance of winning: ${percent}.`,
  },
};
