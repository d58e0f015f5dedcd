export default {
  title: "Four Throws turn review",
  description: "One turn of Four Throws, throw by throw: what was luck, and what was skill.",
  heading: "Luck or skill?",
  eyebrow: "Turn review",
  headlines: {
    flawless: {
      lucky: "Perfect play, and kind dice.",
      even: "Perfect play.",
      unlucky: "Perfect play. Blame the dice.",
    },
    sound: {
      lucky: "Sound play, and kind dice.",
      even: "Sound play.",
      unlucky: "Sound play, but cold dice.",
    },
    loose: {
      lucky: "Kind dice, with more on offer.",
      even: "There was more on offer.",
      unlucky: "Cold dice, and points let slip.",
    },
  },
  terms: {
    score: "Score",
    par: "Par",
    goodLuck: "Good luck",
    badLuck: "Bad luck",
    mistakes: "Mistakes",
  },
  method: (par: string) =>
    `Par, ${par}, is what best play averages. Luck is how far each throw moved your expected score. A mistake is what a choice gave away on average, whatever the dice did next.`,
  chart: "Expected score through the turn",
  luck: "Luck",
  played: "Played",
  better: "Better",
  lastThrow: (score: number) => `The last throw banks itself: ${score}.`,
  everyChoice: "Every choice",
  columns: { choice: "Choice", average: "Average", cost: "Cost" },
  shareText: (score: number) => `My ${score} in Four Throws, reviewed throw by throw:`,
  spoiler: "The link shows the dice, so it can spoil a daily for a friend.",
  practise: "Practise",
  empty: {
    title: "No turn to review yet",
    text: "Finish a turn of Four Throws and press Review to see what was luck and what was skill.",
  },
  broken: "This review link is damaged",
  faults: {
    unreadable: "Its dice can't be read. Ask for the whole link again.",
    tooLong: "It has more than four throws, and no turn does. Ask for the link again.",
    cutShort: "It stops in the middle of the turn. Ask for the whole link again.",
    allHeld: "It rolls with all four dice held, which no turn can. Ask for the link again.",
    heldDieChanged: "A held die changes its face in it. Ask for the link again.",
  },
};
