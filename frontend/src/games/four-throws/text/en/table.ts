import { count, formatList } from "../../../../text/format";

export default {
  title: "Four Throws at one table",
  description:
    "Four Throws for two to eight people around one screen, with our dice or your own. We keep the score.",
  heading: "Table game",
  lead: "Two to eight people around one screen. The highest total wins.",
  setup: {
    players: "Players",
    player: (number: number) => `Player ${number}`,
    add: "Add a player",
    remove: (name: string) => `Remove ${name}`,
    repeated: (name: string) => `${name} is already playing. Add an initial to tell them apart.`,
    length: "Length",
    rounds: (rounds: number) => count(rounds, "round", "rounds"),
    dice: "Dice",
    kinds: { screen: "On screen", real: "Real dice" },
    hints: {
      screen: "Pass the device around, and roll on it.",
      real: "Play each turn with four dice of your own, then enter how they ended.",
    },
    start: "Start the game",
  },
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  tieBreak: (number: number) => `Tie-break ${number}`,
  about: "Take whole turns in order. The highest total wins.",
  toPlay: (name: string) => `${name} to play.`,
  tied: (names: readonly string[]) =>
    names.length > 2
      ? `${names.length} players are tied, and roll once each.`
      : `${formatList(names)} are tied, and roll once each.`,
  scored: (name: string, score: number) => `${name} scored ${score}.`,
  next: (name: string) => `Next: ${name}`,
  toResult: "See who won",
  undo: "Undo",
  undone: (name: string, dice: string) => `Took back ${dice}. ${name} to play.`,
  typed: {
    label: "Your four dice",
    hint: "Tap or type how your turn ended.",
    tieBreakHint: "Roll all four once, and enter them.",
    key: (face: number) => `Add a ${face}`,
    erase: "Erase the last die",
    score: "Score",
    scoreIt: (score: number) => `Score ${score}`,
    stray: (mark: string) => `“${mark}” is not on a die. Use 1 to 6.`,
    miscount: (dice: number) => `That is ${count(dice, "die", "dice")}. Enter four.`,
  },
  sheet: {
    title: "Score sheet",
    short: "Scores",
    player: "Player",
    shortPlayer: (number: number) => `P${number}`,
    round: (number: number) => `Round ${number}`,
    total: "Total",
  },
  end: {
    action: "End game",
    title: "End this game?",
    text: "The score sheet is wiped, and nobody wins.",
  },
  result: {
    wins: (name: string) => `${name} wins!`,
    total: (total: number) => count(total, "point", "points"),
    onTieBreak: (total: number) => `${count(total, "point", "points")}, and the tie-break`,
    again: "Play again",
    change: "Change players",
  },
};
