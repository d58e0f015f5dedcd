import { count, formatNumber } from "../format";

export default {
  title: "Ratings",
  description:
    "A Knucklebones rating that the dice cannot move: it follows how well you choose your columns.",
  lead: "They follow your drops, not your dice.",
  line: {
    title: "Knucklebones rating",
    figure: (rating: number) => `Knucklebones rating: ${rating}`,
    about: "It follows your drops, not your dice",
    guest: "Sign in to earn one",
    none: "One rated match starts it",
    rank: (rank: number, players: number) =>
      `Rank ${formatNumber(rank)} of ${formatNumber(players)}`,
    provisional: (matches: number) => `Provisional, after ${count(matches, "match", "matches")}`,
    matches: (matches: number) => `After ${count(matches, "match", "matches")}`,
  },
  mine: {
    title: "Your rating",
    rating: "Rating",
    matches: "Rated matches",
    rank: "Rank",
    guest: "Sign in, and your matches earn a rating, a chart and a place on the board.",
    provisional: (matches: number) =>
      `Provisional. You can join the board after ${count(matches, "more rated match", "more rated matches")}.`,
    tooLight:
      "Provisional. Little was at stake in your matches so far: play a few to the end to join the board.",
    unlisted: "The board lists those with a rated match in the last 30 days.",
    failed: "Your rating didn't load",
    play: "Find an opponent",
    playComputer: "Play the computer",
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
      "A rated game finds you an opponent, and its rematches are rated too. Everyone starts at 1500.",
      "When nobody is there you can play the computer, which plays at about your rating. That match counts like any other.",
      "Your rating moves toward the level of your drops. Always choosing the best column is 2000, and choosing at random stays under 1200.",
      "A match counts for as much as was at stake in your choices. One that is cut short, or decided early, counts for little.",
      "Who wins plays no part, and nor does your opponent's rating. You can rise after a loss and fall after a win, and a match against a guest counts too.",
      "Resigning or running out of time gives away all the win chance that you still had, and never raises your rating.",
    ],
  },
};
