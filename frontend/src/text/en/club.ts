import { count } from "../format";

export default {
  title: "Your club",
  description: "Who has played today, this week's tables and past champions. For members only.",
  failed: "The club didn't load",
  door: {
    heading: "Sign in to see this club",
    reason: "Only its members can. We email you a code.",
  },
  missing: {
    title: "This isn't one of your clubs",
    text: "Only members see a club, so ask one of them for an invitation. If you were a member, you've left or been removed, or the club was deleted.",
  },
  games: { dice: "Ranked daily", puzzles: "Puzzles" },
  results: {
    dice: (score: number) => count(score, "point", "points"),
    puzzles: (solved: number) => `${solved} solved`,
  },
  andMore: (members: number) => `…and ${members} more`,
  showAll: (members: number) => `Show all ${members}`,
  showFewer: "Show fewer",
  alreadyGone: "That has been done already, in another tab or by someone else.",
  today: {
    title: "Who has played today",
    count: (played: number, members: number) => `${played} of ${members}`,
    nobody: "nobody yet",
    go: "Play",
    play: { dice: "Play the ranked daily", puzzles: "Play the puzzles" },
    own: "Your result:",
    uncounted: "Played, but not counted",
  },
  week: {
    title: "The club's tables",
    table: "Table",
    present: "This week",
    last: "Last week",
    earlier: "Earlier week",
    later: "Later week",
    refresh: "Refresh the tables",
    failed: "The table didn't load",
    captions: {
      open: (week: string) => `${week}, so far`,
      yesterday: (week: string) => `${week}, through yesterday`,
      closed: (week: string) => `${week}, final`,
    },
    figures: { dice: "Points", puzzles: "Solved" },
    veiled: {
      dice: "Today's scores show once you've played the ranked daily.",
      puzzles: "Today's results show once you've played the puzzles.",
    },
    share: "Share the table",
    rule: "Each member's best five days count. A week ends on Sunday at midnight UTC.",
  },
  days: {
    title: "Day by day",
    counted: (day: string, result: number) => `${day}: ${result}.`,
    dropped: (day: string, result: number) => `${day}: ${result}, not among the best five.`,
    hidden: (day: string) => `${day}: played.`,
    none: "No day played.",
  },
  champions: {
    title: "Champions",
    none: "Whoever tops a table when the week ends is its champion, and stays here for good.",
    nobody: "Nobody scored that week.",
    open: (week: string) => `See the table of ${week}`,
    more: "Earlier weeks",
    failed: "The champions didn't load",
  },
  invite: {
    open: "Invite",
    first: "Invite the others",
    title: "Invite to the club",
    text: "Anyone with this link can join, so send it only to your group.",
    full: (most: number) =>
      `The club is full, with ${most} members. This link works again once someone leaves.`,
    link: "The invitation's link",
    copy: "Copy link",
    qr: "A QR code of the invitation",
    scan: "In the same room? Let them scan this with their camera.",
    pitch: (club: string) =>
      `Join ${club}, our club on Dicehall. One go a day, and a champion every week:`,
  },
  members: {
    title: "Members",
    you: "You",
    owner: "Owner",
    remove: "Remove",
    removeOne: (name: string) => `Remove ${name}`,
    confirm: (name: string) => `Remove ${name}?`,
    warning:
      "They leave this week's tables, and past weeks stay as they are. The club gets a new invitation, so the link that they know stops working.",
    removed: (name: string) =>
      `${name} is no longer a member, and the old link and QR code no longer work.`,
    newLink: "The club has a new link",
  },
  tools: {
    title: "Owner's tools",
    rename: "Rename the club",
    save: "Save",
    renamed: "Club renamed.",
    replace: {
      open: "Replace the invitation",
      title: "Replace the invitation?",
      text: "The present link and QR code stop working, and you get new ones. Every member stays.",
      action: "Replace",
    },
    leave: {
      open: "Leave the club",
      title: (club: string) => `Leave ${club}?`,
      text: "You leave this week's tables, and past weeks stay as they are. You need an invitation to come back.",
      asOwner:
        "The longest-standing member becomes the owner. You leave this week's tables, and need an invitation to come back.",
      action: "Leave",
    },
    delete: {
      open: "Delete the club",
      title: (club: string) => `Delete ${club}?`,
      text: "This erases the club for every member, with its past weeks and champions. It can't be undone. Everyone keeps their own scores.",
      action: "Delete for good",
    },
  },
  parted: {
    left: {
      title: "You've left the club",
      text: "Your scores still count on the boards and in your other clubs.",
    },
    deleted: {
      title: "The club is deleted",
      text: "Its tables are erased, and its invitation no longer works.",
    },
  },
};
