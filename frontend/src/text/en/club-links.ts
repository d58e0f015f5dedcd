export default {
  clubs: "Clubs",
  mine: "My clubs",
  first: { title: "Clubs", about: "A private league for your office, family or group chat" },
  another: { title: "Start another club", about: "One go a day counts in them all" },
  invited: "You're invited to this club. Finish joining.",
  dismiss: "Dismiss the invitation",
};
