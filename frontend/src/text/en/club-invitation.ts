export default {
  title: "You're invited to a club",
  description: "Join a private dice league: one go a day, and a champion every week.",
  failed: "The invitation didn't load",
  eyebrow: "Club invitation",
  door: {
    heading: "Sign in to join",
    reason: "New here or not, we email you a code.",
    action: "Join the club",
  },
  joinAs: (nickname: string) => `You'll join as ${nickname}, with your results of this week.`,
  joining: "Joining…",
  welcome: {
    joined: "You're in!",
    already: "You're a member",
    toPlay: "Today's dice are waiting, and your score goes in the club's table.",
    played: "You've had today's go. See where you stand.",
    play: "Play the ranked daily",
    see: "See the club",
  },
  points: [
    "Everyone gets the same dice and the same five puzzles, once a day. It takes a few minutes.",
    "Your best five days of the week count, and each week has its champions.",
    "Members see your nickname and your results, never your email address.",
  ],
  isFull: (club: string) => `${club} is full`,
  playCasual: "Play the casual daily",
  refused: {
    wrong: {
      title: "This invitation leads to no club",
      text: "The link may be cut short or mistyped, or the club was deleted. Ask a member to send it again.",
    },
    replaced: {
      title: "This invitation was replaced",
      text: "The club has a new link, so ask a member for it. If you've joined already, you're still in.",
    },
    removed: {
      title: "You were removed from this club",
      text: "This invitation no longer lets you in. Its owner can make a new one that does.",
    },
    full: {
      title: "This club is full",
      text: "A club holds 100 members. Try this link again once someone leaves, or start a club of your own.",
    },
    tooMany: {
      title: "You're in 10 clubs already",
      text: "That is the limit. Leave one of them, then open this invitation again.",
    },
  },
};
