import { count, formatNumber } from "../format";

export default {
  title: "Compete in the ranked daily",
  description:
    "One go a day at Four Throws, on the same secret dice as everyone else, with a daily and a seven-day board.",
  heading: "Ranked daily",
  lead: "The same secret dice for everyone, and one go a day.",
  failed: "Compete is out of reach",
  playCasual: "Play the casual daily",
  signIn: "Sign in",
  goBack: "Go back",
  reasons: {
    visitor: "We email you a code, and your score goes on the boards.",
    guest: "We email you a code. The matches you played as a guest come with you.",
  },
  lapsed: "You've been signed out. Your throws are kept: sign in again to carry on.",
  nickname: {
    heading: "Choose a nickname",
    text: "Everyone sees it on the boards. You can change it later.",
    action: "Save nickname",
  },
  ready: { heading: "Today's dice are waiting", action: "Play the ranked daily" },
  resume: { heading: "Your turn is under way", action: "Back to the table" },
  scored: (score: number) => `You scored ${score}`,
  placing: (rank: number, players: number) =>
    `Rank ${formatNumber(rank)} of ${count(players, "player", "players")}`,
  table: {
    about:
      "Everyone gets the same secret dice today. Each throw is kept, so you can finish on any device.",
    oneGo: "One go a day. Your score goes on the boards.",
    boards: "Boards",
    seeBoards: "See the boards",
    kept: "Your throws are kept.",
    caughtUp: "Your turn had already moved on. These are your dice now.",
    deadline: (left: string) => `It's past midnight UTC. Finish within ${left}.`,
    closed: {
      title: "That day has closed",
      text: "The turn wasn't finished by 00:10 UTC, so it is on no board. Today's dice are waiting.",
    },
    used: {
      title: "You've had today's go",
      text: "This address played today's dice on an account since deleted. New dice come at midnight UTC.",
    },
  },
};
