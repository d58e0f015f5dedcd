import { section } from "../catalogue";

export default section("queue", {
  title: "Play anyone",
  description:
    "One press, and you play Knucklebones live against whoever else is here. No account needed.",
  eyebrow: "Knucklebones",
  terms: "One game against a person, with 30 seconds for each drop.",
  nicknameHint: "Your opponents will see it.",
  find: "Find an opponent",
  looking: "Looking for an opponent",
  found: "Opponent found",
  again: "Your opponent left before the match got going, so we're looking for another.",
  lonely: "Nobody has come yet. Keep waiting, or send a friend a link.",
  invite: "Invite a friend",
  asGuest: "A guest's matches aren't rated. An account gets a rating.",
  asAccount: "Your rating follows your own drops, whatever the dice do.",
  signIn: "Sign in",
  refused: "The search couldn't start",
  accountsOnly: {
    title: "Sign in to play anyone",
    text: "This hall pairs only its own people. Guests can still play a friend through a link.",
    domains: (domains: string) => `Sign in with an address that ends in ${domains}.`,
  },
  pause: {
    title: "A short wait first",
    text: "Leaving a match unplayed, or starting very many, brings a wait. The search then starts by itself.",
  },
  warmUp: {
    action: "Warm up against the computer",
    you: "You",
    computer: "Computer",
    label: "Warm-up against a computer opponent",
    over: "The warm-up game is over",
    again: "New game",
    about: "The warm-up counts for nothing, and stops as soon as a person comes.",
  },
});
