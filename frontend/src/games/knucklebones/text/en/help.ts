export default {
  title: "How to play Knucklebones",
  description:
    "The rules of Knucklebones in a minute, with scoring examples, tips, and how strong each computer opponent is.",
  heading: "How to play",
  lead: "One die, three columns, and an opponent who can smash what you build.",
  play: "Play now",
  tutorial: "Try the tutorial",
  rules: "The rules",
  steps: [
    "On your turn a die is rolled for you. Drop it into any of your columns that has room. You can't pass.",
    "If the column opposite holds dice with the same number, they are all knocked out, and the rest slide toward the middle.",
    "The game stops the moment either tray has nine dice. The higher total wins.",
    "A match is the best of three games, and you take turns to roll first. A drawn game counts as half a game for each side.",
  ],
  scoring: "Scoring",
  scoringText:
    "A lone die scores its number. In a pair, each die counts double and turns gold. In a triple, each counts three times and turns blue. They need only share a column, not touch.",
  examples: { column: "Column", sum: "Counted as", score: "Score" },
  tips: "Tips",
  tipList: [
    "Look across the table first. With a 5 in hand, knocking out two 5s swings 25 points; making your own pair, only 15.",
    "Keep a place free beside your high dice, so that a twin has somewhere to land.",
    "Nobody can drop into a full column, so whatever you build opposite one stays put until you knock a gap in it. With room to spare there, it suits your high dice.",
    "Ahead? Let the game end: a small knock-out only buys your opponent more rolls. Behind? Knock dice out to make the game last.",
    "Stuck? The hint names a column, says why, and shows each one's chance of winning. After a game, Review shows what was luck.",
  ],
  strength: "How strong are the six opponents?",
  strengthText:
    "On the ladder, win a match to unlock the next opponent. For a single game, all six are open from the start. Each one thinks in its own way. None of them sees a die before it is rolled, and the dice are never bent, so good luck can beat any of them.",
  figures: {
    opponent: "Opponent",
    share: "Against the one before",
    given: "Win chance lost a drop",
  },
  figuresNote: (games: string, positions: string, oracleGames: string) =>
    `The first figure is the share won, with draws as halves, over ${games} games (${oracleGames} for the Oracle); the Novice was measured against random drops. The second is the chance of winning that an average drop loses next to perfect play, over ${positions} positions. The Oracle is near-perfect, not perfect.`,
  questions: "Questions",
  answers: {
    knockOut: {
      question: "Is a full column safe from knock-outs?",
      answer:
        "No. A matching die clears its twins out of the column opposite, full or not, even a triple. The other two columns are never touched.",
    },
    end: {
      question: "Do I win by filling my tray first?",
      answer:
        "Not by itself. The last die makes its knock-out as usual, and then the totals decide. Equal totals are a draw. A game that goes on and on is stopped and scored at its 200th die.",
    },
    level: {
      question: "What if the match ends level?",
      answer: "It goes on your record as a draw. Only a win unlocks the next opponent.",
    },
    stars: {
      question: "How do I earn stars?",
      answer:
        "Win a ladder match without hints for one star. Play it as accurately as the Player for two, or as the Expert for three.",
    },
    phone: {
      question: "Does it work on a phone?",
      answer:
        "Yes, either way up. Press a column to see what the drop would do, lift your finger to play it, or slide off to change your mind. Tap the board to hurry a computer opponent along.",
    },
    friend: {
      question: "Can I play a friend?",
      answer:
        "Yes. Open Opponents and choose “Two players, one device”, or send a link from the Friends tab.",
    },
    progress: {
      question: "Where is my progress kept?",
      answer:
        "In this browser, with no account. Sign in, and it follows you to other devices. Close the page in the middle of a match and it will be waiting, with the same die in your hand.",
    },
    origin: {
      question: "Is this the game from Cult of the Lamb?",
      answer:
        "It is the dice game known from Cult of the Lamb, with art and characters of our own. Dicehall is not affiliated with that game's makers.",
    },
  },
  firstRoll: {
    question: "Does rolling first matter?",
    answer: (percent: string) =>
      `Hardly. We solved the game, and between two perfect players the one who rolls first has a win chance of ${percent}, with draws as halves.`,
  },
  keyboard: "Keyboard",
  enterKey: "Enter",
  keys: {
    play: "Drop in that column",
    select: "Pick a column",
    enter: "Drop in the picked column",
    hint: "Ask for a hint",
    restart: "Start a new match or game",
  },
};
