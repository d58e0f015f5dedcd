import { section } from "../catalogue";
import { count, formatNumber } from "../format";

export default section("sync", {
  title: "Your progress",
  offer: {
    title: "Your progress will be kept with your account.",
    text: "It follows you to any device.",
    joins: "Play on, and the games here join it.",
    agree: "Keep it",
    decline: "Not on this device",
    declined: "What you play here stays on this device. You can change that in Statistics.",
  },
  joined: "Your progress is now kept with your account.",
  lapsed: "You've been signed out. Sign in to see your progress again.",
  signedOut: "Sign in to keep your progress with an account, and have it on all your devices.",
  signIn: "Sign in",
  off: "What you play here stays on this device, apart from your account.",
  turnOn: "Keep progress with my account",
  upToDate: "Your progress is up to date.",
  restUpToDate: "The rest of your progress is up to date.",
  about: "It is kept with your account. Signing out takes it off this device until you return.",
  working: "Updating your progress…",
  moving: (done: number, total: number) =>
    `Updating: ${formatNumber(done)} of ${count(total, "game", "games")}`,
  waiting: (games: number) =>
    `${count(games, "game here has", "games here have")} yet to reach your account.`,
  checkNow: "Check now",
  stop: {
    action: "Stop here",
    title: "Stop on this device?",
    text: "The games that your account has will leave this device, and stay with the account. What you play here from now on stays here. You can turn it on again at any time.",
    confirm: "Stop",
  },
  hitches: {
    offline: "You're offline. Your progress will catch up once you're back.",
    failed: "Your account couldn't be reached. Your progress is safe here, and will catch up.",
    noRoom: "This browser has no room for the rest of your progress. Make room in Statistics.",
    damaged: "Your progress can't be updated, since a save in this browser can't be read.",
  },
  refused: {
    invalid: (games: number) =>
      `Your account refused ${count(games, "damaged game, which stays", "damaged games, which stay")} on this device:`,
    full: (games: number) =>
      `Your account is full, so ${count(games, "game stays", "games stay")} on this device:`,
  },
});
