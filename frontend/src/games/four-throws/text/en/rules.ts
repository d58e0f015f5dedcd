export default {
  title: "How to play Four Throws",
  description:
    "The rules of Four Throws in a minute, with the bonus table and tips for better holds.",
  heading: "How to play",
  lead: "Four dice, up to four throws, and one question: keep this, or try for better?",
  turn: "Your turn",
  steps: [
    "Roll all four dice.",
    "Tap up to three dice to hold them, and roll the rest. You can let a held die go later.",
    "Bank whenever you like the look of it. The fourth throw is banked for you.",
  ],
  example: "This player held a 6, then two, then three, and the last throw banked itself.",
  exampleReview: "Was that luck or skill?",
  scoring: "Scoring",
  scoringText:
    "Add up the four dice, then add the biggest bonus they earn. A straight is four numbers in a row, lying in any order. Scores go from 11 to 49.",
  columns: { pattern: "Pattern", bonus: "Bonus", example: "Example", score: "Score" },
  odds: (percent: string) => `${percent} of rolls`,
  tips: "Tips",
  tipList: [
    "Three 4s, 5s or 6s on your first throw? Keep them and roll the odd die: the bonus is safe. Three 1s or 2s are worth breaking up that early.",
    "A straight is worth 30, 34 or 38. Bank it.",
    "A low pair is a trap: with 2 2 4 6 on your first throw, hold just the 6.",
    "After your first throw, bank only a straight or four alike. Anything else is worth another go.",
  ],
  ways: "Ways to play",
  modes: {
    daily: "The same dice for everyone, once a day. New dice come at midnight UTC.",
    compete:
      "A second daily with secret dice and a board of scores. Sign in with your email. A turn begun before midnight can be finished until 00:10 UTC.",
    practice: "Fresh dice, as often as you like, with a coach who knows the best hold.",
    friends: "Send a link. You both get the same dice and compare when you're done.",
    table:
      "Two to eight people around one screen, with our dice or your own. The highest total over five rounds, or three, wins. Players tied for the top roll once each, until one is ahead.",
  },
  keyboard: "Keyboard",
  keys: {
    hold: "Hold a die, or let it go",
    roll: "Roll",
    bank: "Bank",
    next: "Next turn, in practice and the table game",
  },
  play: "Play today's dice",
};
