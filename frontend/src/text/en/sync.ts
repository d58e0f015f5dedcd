import { count, formatNumber } from "../format";

export default {
  keep: {
    title: "Keep your games with your account?",
    text: "Your streaks, ladder and History then follow you to any device. You can change this on the Me tab.",
    yes: "Keep them",
    no: "Only on this device",
  },
  whose: {
    title: "Whose games are these?",
    signedOut: (games: number) =>
      `${count(games, "game was", "games were")} played in this browser while nobody was signed in.`,
    earlier: (games: number) =>
      `This browser has ${count(games, "game", "games")} from an earlier account at your address.`,
    // The marks around the name keep a right-to-left one from reordering the sentence.
    guest: (nickname: string) =>
      `Your answer covers the online matches played here as \u2068${nickname}\u2069.`,
    yes: "They are mine",
    no: "Not mine",
    tableTaken: "A game stayed behind, since you have your own at that table.",
    noRoom: "This browser couldn't store all those games as yours. The rest wait on the Me tab.",
    apart: (games: number) =>
      `${count(games, "game in this browser is", "games in this browser are")} kept apart from yours.`,
    askAgain: "Ask me again",
  },
  leaving: {
    title: "Sign out?",
    text: "Your games stay on this device, hidden until you sign in again.",
    signOut: "Sign out",
    orRemove: "On a device that isn't yours, you can remove them instead.",
    checking: "Checking what your account has…",
    allKept: "Your account has every one of them.",
    onlyHere: (games: number) =>
      `${count(games, "game exists", "games exist")} nowhere else, and would be lost.`,
    unreached: (games: number) =>
      `Your account couldn't be reached, so ${count(games, "game", "games")} may exist nowhere else.`,
    remove: "Remove them and sign out",
  },
  lapsed: "You've been signed out. Sign in to see your progress again.",
  signedOut: "Sign in to keep your progress with an account, and have it on all your devices.",
  signIn: "Sign in",
  off: "What you play here stays on this device, apart from your account.",
  turnOn: "Keep progress with my account",
  upToDate: "Your progress is up to date.",
  restUpToDate: "The rest of your progress is up to date.",
  about: "It is kept with your account.",
  checkedAt: (time: string) => `Last checked with your account at ${time}.`,
  working: "Updating your progress…",
  moving: (done: number, total: number) =>
    `Updating: ${formatNumber(done)} of ${count(total, "game", "games")}`,
  waiting: (games: number) =>
    `${count(games, "game here has", "games here have")} yet to reach your account.`,
  checkNow: "Check now",
  stop: "Stop on this device",
  failures: {
    offline: "You're offline. Your progress will catch up once you're back.",
    failed: "Your account couldn't be reached. Your progress is safe here, and will catch up.",
    limited:
      "Your account can take no more games for now. They are safe here, and will go up later.",
    hallFull: "The hall can't save games just now. They are safe here, and will go up later.",
    noRoom:
      "Your games have reached your account, but this browser has no room to hold them all. Make room in Statistics.",
    damaged: "Your progress can't be updated, since a save in this browser can't be read.",
  },
  refused: {
    invalid: (games: number) =>
      `Your account refused ${count(games, "damaged game, which stays", "damaged games, which stay")} on this device:`,
    full: (games: number) =>
      `Your account is full, so ${count(games, "game stays", "games stay")} on this device:`,
  },
};
