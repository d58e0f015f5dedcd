import { count, formatNumber } from "../format";

const players = (number: number) => count(number, "player", "players");

export default {
  title: "Boards",
  refresh: "Refresh the boards",
  span: "Board",
  kinds: { daily: "Day", week: "Seven days" },
  ofDay: (number: number, day: string) => `${players(number)} on ${day}`,
  ofWeek: (number: number, from: string, to: string) => `${players(number)}, ${from} to ${to}`,
  rank: "Rank",
  player: "Player",
  score: "Score",
  total: "Total",
  you: "You",
  nameless: "No nickname",
  more: "Show more",
  failed: "The board didn't load",
  ownFailed: "Your own rank didn't load. Refresh the boards to try again.",
  emptyToday: { title: "No scores yet", text: "The first to finish takes the top spot." },
  emptyBefore: { title: "No scores", text: "Nobody finished a turn then. Try another day." },
  accountsOnly: {
    title: "Sign in to see the boards",
    text: "This hall belongs to one organisation. Only its accounts see the names and scores.",
  },
  expired: { title: "This board is gone", text: "Boards are kept for 35 days. Try a later one." },
  spread: {
    title: (day: string) => `Scores on ${day}`,
    bar: (score: number, number: number) => `${players(number)} scored ${score}`,
    you: (score: number) => `You: ${score}`,
    players: (number: number) => `${players(number)} finished.`,
    beat: (beaten: number, others: number) =>
      `You beat ${formatNumber(beaten)} of ${count(others, "other player", "other players")}.`,
    comeBack: "Come back tomorrow for the best that these dice allowed.",
  },
  best: {
    unfinished:
      "Your turn wasn't finished when the day closed, at 00:10 UTC. So it has no score, and counts on no board and in no streak.",
    yours: "Your score",
    possible: "Best possible",
    unproven: "This day's proof doesn't check out, so its dice can't be shown.",
    review: "Review your turn",
    check: "Check these dice",
  },
};
