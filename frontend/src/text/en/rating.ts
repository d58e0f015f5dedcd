import { section } from "../catalogue";
import { count } from "../format";

export default section("rating", {
  title: "Ratings",
  description:
    "A Knucklebones rating that the dice cannot move: it follows how well you choose your columns.",
  lead: "They follow your drops, not your dice.",
  mine: {
    title: "Your rating",
    rating: "Rating",
    matches: "Rated matches",
    rank: "Rank",
    guest:
      "Anyone can play as a guest. Sign in, and your matches earn a rating, a chart and a place on the board.",
    provisional: (matches: number) =>
      `Provisional. You join the board after ${count(matches, "more rated match", "more rated matches")}.`,
    unlisted: "The board lists those with a rated match in the last 30 days.",
    failed: "Your rating didn't load",
    play: "Play anyone",
    signIn: "Sign in",
  },
  chart: {
    ago: (matches: number) => `${count(matches, "match", "matches")} ago`,
    now: "Now",
    told: (matches: number, from: number, to: number, least: number, most: number) =>
      `Over ${count(matches, "match", "matches")}, your rating went from ${from} to ${to}. Lowest ${least}, highest ${most}.`,
  },
  board: {
    title: "The board",
    caption: (players: number) => `${count(players, "player", "players")} in the last 30 days`,
    empty: {
      title: "Nobody is listed yet",
      text: "The first to finish ten rated matches takes the top spot.",
    },
  },
  how: {
    title: "How it works",
    points: [
      "Matches from Play anyone are rated, and so are their rematches. Everyone starts at 1500.",
      "Each of your drops is compared with the best one, and your rating moves toward the level that you played at. Perfect play is 2000.",
      "Your opponent's rating plays no part, so a match against a guest counts too.",
      "A win never lowers your rating, and a loss never raises it. Resigning or running out of time gives away all the win chance that you still had.",
    ],
  },
});
