// Kept apart from the other lines, which load once a game is under way.
export default {
  novice: {
    named: (name: string) => `${name}! I saved you a seat!`,
    plain: ["Hello! I polished all the dice.", "Oh! Is that seat for me?"],
  },
  apprentice: {
    named: (name: string) => `${name}, eh? Pull up a crate.`,
    plain: ["Evening. Nice dice you've got.", "Paws where you can see them."],
  },
  player: {
    named: (name: string) => `${name}! Fashionably on time.`,
    plain: ["Shall we dance, darling?", "I wore the good bow tie."],
  },
  expert: {
    named: (name: string) => `${name}, I presume. Do sit.`,
    plain: ["You may sit. I was napping.", "Ah. My four o'clock."],
  },
  master: {
    named: (name: string) => `Welcome, ${name}. Tea is on.`,
    plain: ["Come in, dear. Mind the books.", "The night is young, unlike me."],
  },
  oracle: {
    named: (name: string) => `Good evening, ${name}.`,
    plain: ["I have been up all night.", "Come, sit in the moonlight."],
  },
};
