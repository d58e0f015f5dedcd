export default {
  title: "Your account",
  // The marks around the name keep a right-to-left one from reordering the sentence.
  playingAs: (nickname: string) => `Signed in as \u2068${nickname}\u2069.`,
  rename: "Change nickname",
  save: "Save",
  renamed: "Nickname changed.",
  signOut: "Sign out",
  signedOut: "You're signed out.",
  delete: "Delete account",
  deleteTitle: "Delete your account?",
  deleteText:
    "This erases your address, your nickname, your scores against rivals and the progress kept with the account, takes you off the boards, and signs you out everywhere. It can't be undone, and a new account gets no second go at today's dice.",
  deleteClubs:
    "You leave your clubs. One that you own passes to its longest-standing member, and one with nobody else in it is deleted.",
  removeToo: "Also remove its games from this device",
  otherwiseHidden:
    "Otherwise they stay here, hidden, and are offered if your address signs in again.",
  deleteAction: "Delete for good",
  deleting: "Deleting…",
  signInToDelete: "You were signed out. Sign in to see whether the account is still there.",
  deleted: {
    title: "Your account is deleted",
    text: "Your address and nickname are erased, with all that the hall kept for you.",
  },
  guest: {
    title: "Your guest name",
    playingAs: (nickname: string) =>
      `You play friends as \u2068${nickname}\u2069, in this browser only.`,
    delete: "Erase guest name",
    deleteTitle: "Erase your guest name?",
    deleteText:
      "Your matches and parties stay, with no name, and you can no longer play in them. Your scores against rivals are erased. It can't be undone.",
    deleted: {
      title: "Your guest name is erased",
      text: "The statistics on this device are still yours.",
    },
  },
};
