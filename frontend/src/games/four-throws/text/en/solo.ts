export default {
  daily: {
    title: "Four Throws, today's dice",
    description:
      "Play today's Four Throws, or take on six Knucklebones opponents. Free, in your browser, with no account.",
    heading: "Casual daily",
    about: "Everyone gets the same dice today, and one go at them. What you hold is up to you.",
    skip: "Today's dice",
    practise: "Practise",
  },
  practice: {
    title: "Practise Four Throws",
    description: "As many turns of Four Throws as you like, with fresh dice each time.",
    heading: "Practice",
    about:
      "Fresh dice each turn, as often as you like. Best play averages 31.37, and the coach can show you how.",
    again: "Play again",
  },
};
