export default {
  seat: {
    mine: {
      rated: (rating: number) => `Rated game · ${rating}`,
      guest: "Guest · not rated",
      unrated: "Not rated",
    },
    computer: (rating: number) => `Plays at about ${rating}`,
    theirs: {
      rated: (rating: number) => `Rating ${rating}`,
      guest: "Guest",
      unrated: "Not rated",
    },
  },
  guest: "Guest",
  yourRating: "Your rating",
  unchanged: "no change",
  rating: "Rating",
  causes: {
    above: (performance: number, rating: number) =>
      `Your drops were worth a rating of ${performance}, above your ${rating}.`,
    below: (performance: number, rating: number) =>
      `Your drops were worth a rating of ${performance}, below your ${rating}.`,
    steady: (performance: number) =>
      `Your drops were worth a rating of ${performance}, which leaves yours where it was.`,
    forfeit: (): string =>
      "Resigning or running out of time gives away all the win chance that you still had.",
    aboveInDefeat: (performance: number, rating: number) =>
      `Well played: your drops were worth a rating of ${performance}, above your ${rating}. They count, not the result.`,
    belowInVictory: (performance: number, rating: number) =>
      `The win is yours! Your rating follows only your drops: ${performance} this time, below your ${rating}.`,
    noStake: (): string => "The match ended before you had a choice that mattered.",
  },
  slight: "Little was at stake, so this match counts for less.",
  notRated: "This match wasn't rated for you.",
  guestLine: "Sign in to earn a rating",
  guestOffer: "Sign in, and your next matches earn a rating, a chart and a place on the board.",
};
