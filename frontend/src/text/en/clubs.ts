import { count } from "../format";

export default {
  title: "Clubs",
  description: "Run a private weekly league for your office, family or group chat, from one link.",
  heading: "Clubs",
  lead: "A private league for your office, family or group chat.",
  mine: "My clubs",
  failed: "Clubs are out of reach",
  members: (members: number) => count(members, "member", "members"),
  others: (others: number) => count(others, "other", "others"),
  deletedAccount: "Deleted account",
  door: {
    heading: "Sign in for your clubs",
    reason: "We email you a code. Then start a club, or open one of yours.",
  },
  nickname: {
    heading: "Choose a nickname",
    text: "It shows in your clubs and on the public boards. You can change it later.",
    action: "Save nickname",
  },
  start: {
    first: "Start a club",
    another: "Start another club",
    text: "Name it, and you get a link to invite the others. To join a club, ask a member for its link.",
    full: (most: number) => `You're in ${most} clubs, which is the limit. Leave one to make room.`,
    action: "Start the club",
  },
  name: {
    label: "Club name",
    hint: (least: number, most: number) => `${least} to ${most} characters, in any script.`,
    tooShort: (least: number) => `A club's name needs at least ${least} characters.`,
    tooLong: (length: number, most: number) =>
      `That is ${length} characters. A club's name can have ${most} at most.`,
    unusable: "That name has hidden characters or too many symbols. Try a plainer one.",
    forbidden: "That name isn't allowed here. Try another.",
  },
  standing: {
    now: (rank: number, members: number) => `Rank ${rank} of ${members} this week`,
    yesterday: (rank: number, members: number) => `Rank ${rank} of ${members} before today`,
    none: (members: number) => `${count(members, "member", "members")} · no rank yet`,
    short: (rank: number, members: number) => `Rank ${rank} of ${members}`,
    see: "See the table",
    join: "Finish joining",
  },
  how: {
    title: "How a club works",
    points: [
      "Play the ranked daily and the puzzles as usual. Your results count in each of your clubs.",
      "Each week, Monday to Sunday, has a table for the ranked daily and one for the puzzles.",
      "Your best five days count, so you can skip two.",
      "Only members see the tables. A club holds up to 100 members, and you can be in 10 clubs.",
    ],
  },
  links: {
    clubs: "Clubs",
    mine: "My clubs",
    first: { title: "Clubs", about: "A private league for your office, family or group chat" },
    another: { title: "Start another club", about: "One go a day counts in them all" },
    invited: "You're invited to this club. Finish joining.",
    dismiss: "Dismiss the invitation",
  },
};
