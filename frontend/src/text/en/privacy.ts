export default {
  title: "Privacy",
  description: "What Dicehall keeps about you, for how long, and how to erase it.",
  lead: "No adverts, no trackers, and nothing loaded from other sites. Here is what we keep.",
  device: "On your device",
  deviceList: [
    "Your games, statistics and settings stay in this browser, until you clear this site's data. Your games leave it only if you sign in and choose to keep them with your account. You can stop later in Statistics.",
    "Each account has its own games here, with its choices about them and a fingerprint of its address. Signing out hides them until it returns, and offers to remove them.",
    "Your history there names your online opponents and the players of your table games, and so does an export. An account's export also has its address, nickname, rating and clubs.",
    "It notes whether your account is in a club. A club invitation that you open before signing in is offered again for a day.",
    "It also keeps a note of your last 500 online matches, its analysis of your games, and a copy of the site for offline play.",
    "While you wait for a sign-in code, the browser remembers the address that you typed.",
    "One cookie keeps you signed in, and the browser remembers your nickname until you sign out. The cookie is set only when you sign in, or start or join an online match. If you sign in and leave a guest's matches behind, a second cookie keeps that guest until you sign out. If the browser's storage is full or blocked, two more note who is playing and whether their games are kept with their account.",
  ],
  server: "On the server",
  serverText:
    "Only ranked play, an account's puzzle answers, clubs, online matches and progress kept with your account leave a record.",
  records: [
    {
      what: "Email address and nickname",
      why: "The address is used only to send the codes that you ask for.",
      until: "Until you delete the account",
    },
    {
      what: "Sign-in codes",
      why: "Kept as a hash, with the address that the code went to.",
      until: "10 minutes",
    },
    {
      what: "Sign-ins",
      why: "A hash of each browser's cookie, with when it began and was last renewed.",
      until: "30 days from the last use, and a year at most",
    },
    {
      what: "Ranked turns and boards",
      why: "Your holds and your score for each day played.",
      until: "35 days after their day",
    },
    {
      what: "Recent scores",
      why: "The list from which your seven-day totals are added up. For a club's member, old days go only when you next play or delete the account.",
      until: "Six weeks after you last play",
    },
    {
      what: "Puzzle answers",
      why: "If you are signed in: the five columns that you picked each day, and how many were right. They are on no public board. For a club's member, old days go only when you next answer or delete the account.",
      until: "35 days after their day, or until you delete the account",
    },
    {
      what: "Clubs",
      why: "Each club's name, invitation and owner, its members in the order that they joined, and who was removed and has not come back.",
      until: "Until the club is deleted or its last member leaves",
    },
    {
      what: "A club's past weeks",
      why: "Each member's rank and daily results, even after they leave. If you delete your account, your rows stay with no name.",
      until: "As long as the club",
    },
    {
      what: "Progress kept with your account",
      why: "If you choose to keep them: your finished turns, games, puzzles and retried mistakes, each with its time. They include your online opponents' nicknames, and the names typed for table games.",
      until: "Until you delete the account",
    },
    {
      what: "Matches",
      why: "Who sat in each seat, and their moves. Your list of matches lasts up to two weeks longer.",
      until: "30 days after the match ends",
    },
    {
      what: "Rating",
      why: "If you play a rated game while signed in: your rating, and how well you played in your last 50 rated matches.",
      until: "Until you delete the account",
    },
    {
      what: "A place in the queue",
      why: "While you wait for a rated game: that you are waiting.",
      until: "15 seconds after you stop waiting",
    },
    {
      what: "Running scores",
      why: "The wins and draws between you and each online opponent, with no names. Only the two of you see them.",
      until: "A year after your last match together",
    },
    {
      what: "A guest's nickname",
      why: "Shown in the matches that you play without an account.",
      until: "67 days after your last visit",
    },
    {
      what: "A bar",
      why: "If the operator bars you from the boards: that fact. Should you delete the account, it stays under a keyed hash of your address, and passes to a new account there.",
      until: "Until it is lifted, or a year after you delete the account",
    },
    {
      what: "Counts that limit abuse",
      why: "Filed under a keyed hash of your email or IP address, never the address itself.",
      until: "A day at most",
    },
    {
      what: "Open connections",
      why: "While a page listens for moves: its match, and whose sign-in it carries.",
      until: "Until the page closes, or two hours after a lost connection",
    },
  ],
  afterwards:
    "An expired record is out of use at once, and swept away within a few days. The operator's backups may hold it for longer. The game's logs hold no address, code or cookie, though the host's own may note IP addresses. A server without email prints each code instead, and keeps its message for a day.",
  seen: "Who sees what",
  seenList: [
    "Finishing a ranked daily shows your nickname and score to everyone.",
    "After ten rated matches, the rating board shows your nickname and rating to everyone. A rated match shows your rating, and how well you played, to anyone with its link.",
    "In a hall that admits only one organisation's addresses, the boards are shown to its accounts alone.",
    "Anyone with a match's link can see its nicknames and its play.",
    "The members of your clubs see your nickname, your ranked scores and how many puzzles you solved, day by day. Any of them can share a table as text.",
    "Anyone with a club's invitation sees its name and its number of members, and can join. A member who joins sees the past weeks too.",
    "Progress kept with your account is shown to nobody else, and reaches no board.",
    "No player sees your email address. The service that delivers your codes does, and may keep a note of one that bounces.",
  ],
  erase: "Erasing it",
  eraseList: [
    "Deleting your account erases your address, nickname, rating and puzzle answers at once, takes you off the boards, and ends every sign-in.",
    "It takes you out of your clubs, and the longest-standing member takes over any that you own. It erases the progress kept with your account, within ten minutes if there is a lot. Each device keeps its own copy, hidden, unless you remove it there.",
    "Your past moves stay, with no name, until they expire. The account’s random id is noted, so that no backup brings it back.",
    "If you have played that day, a keyed hash of your address stays until the day closes, so that nobody gets a second go.",
    "If you are barred from the boards, that hash stays for a year, with the bar.",
    "To take your progress with you first, export it from Statistics.",
  ],
  toAccount: "Your account, or your guest name, is on the Me tab.",
  byCode: {
    title: "Delete an account that can't sign in",
    text: "This hall admits only its own organisation's addresses. If you made an account here with another, ask for a code to delete it.",
    sent: (email: string) =>
      `If ${email} has an account here, a code is on its way. It works for 10 minutes.`,
    final: "This deletes the account as described above, and can't be undone.",
    again: "Ask again",
    deleted: "Your account is deleted. Your address and nickname are erased.",
  },
  contact: {
    title: "Who runs this hall",
    text: "Anyone can host Dicehall. For questions about your data on this one, write to its operator:",
    none: "Anyone can host Dicehall, and this one's operator has given no contact. Ask whoever gave you its address.",
  },
};
