export default {
  step: (step: number, steps: number, title: string) => `${step} of ${steps} · ${title}`,
  lessons: {
    drop: {
      title: "Drop a die",
      task: "You roll one die a turn. Drop your 4 into any of the three columns on your side.",
      done: "Four points. Your columns add up to your total, and the higher total wins.",
    },
    pair: {
      title: "Match a face",
      task: "Matching dice in a column multiply. Put this 4 with your other one.",
      done: "In a pair, each die counts double: two 4s make 16, and turn gold.",
    },
    knockOut: {
      title: "Knock out",
      task: "Your die knocks its twins out of the column opposite. Go for those 6s!",
      done: "Both 6s are gone, and 24 points with them. Your own dice can go the same way.",
    },
    finish: {
      title: "Finish",
      task: "The game ends when either tray is full. Fill your last place.",
      done: "In a triple, each die counts three times. You win, 56 to 37!",
    },
  },
  missed: "That is allowed, but another column does far better.",
  skip: "Skip",
  next: "Next",
  play: "Play",
};
