export default {
  title: "Fair dice",
  description:
    "Check in your own browser that the ranked daily's dice were fixed by the date and the hall's key.",
  heading: "Fair dice",
  lead: "The ranked daily's dice follow from the date and the hall's key. Your browser can check any closed day.",
  day: {
    title: "Check a day",
    otherDiceSeen:
      "The turn that this browser recorded that day had other dice. Ask the operator why.",
    notADay: "The link's day isn't a date like 2027-03-01, so this is the latest closed day.",
    open: {
      title: "Still secret",
      text: "A day's proof is published when it closes, at 00:10 UTC the next morning.",
    },
    neverDealt: { title: "No dice that day", text: "This day was never dealt. Try another." },
    failed: "The proof didn't load",
    dice: "The day's first 16 dice, in reading order. Everyone began with the first four, and each later throw took the next ones, left to right.",
    details: "Show the proof",
    message: "Signed message",
    signature: "Signature",
  },
  checks: {
    rightDay: {
      yes: "The signed message names this day.",
      no: "The signed message is not this day's. Don't trust these dice, and tell the operator.",
    },
    signed: {
      yes: "The signature is genuine.",
      no: "The signature is not genuine. Don't trust these dice, and tell the operator.",
    },
    sameKey: {
      yes: "It was made with the key that this browser remembers.",
      no: "This day's key is not the one that this browser remembers. Ask the operator why.",
    },
    ownDice: {
      yes: "Your own turn that day was dealt from these very dice.",
      no: "Your own turn that day has other dice than these. Ask the operator why.",
    },
  },
  key: {
    title: "The hall's key",
    same: (since: string) =>
      `This browser noted the key on ${since}, and will warn you here if it changes.`,
    changed: (since: string) =>
      `The key has changed since this browser noted it on ${since}. A new key deals other dice, so ask the operator why.`,
    fingerprint: "Key fingerprint (SHA-256)",
    newFingerprint: "The key now",
    oldFingerprint: "The key remembered",
    download: "Save the key as a file",
    accept: "Remember the new key",
  },
  how: "How it works",
  steps: [
    "The hall signs each date with its private key. One key and one date give one signature.",
    "The day's dice are worked out from that signature, the same for every player.",
    "The signature stays secret while the day is played, and is published once it closes.",
    "Your browser checks the signature against the public key, and deals the dice again.",
  ],
  terminal: "To check without trusting this page, use a terminal. Add --key FILE to pin a key.",
  limits: "What this can't prove",
  limitList: [
    "Whoever runs the hall holds the key, so they can know a day's dice in advance.",
    "They could get other dice by changing the key. This browser only notices changes made after its first visit to this page.",
    "A key built dishonestly could allow several signatures for a date, and no check here would show it.",
    "Someone with two mailboxes can scout the day's dice with one, and play them with the other. The operator can find most of those who make a habit of it, but not someone who does it now and then.",
    "The proof covers the dice, not the boards. It can't show that another player's score was earned.",
  ],
  others: "The other games",
  otherList: [
    "A match with a friend commits to its dice at the start, and your browser checks them when it ends. Someone who plays a challenge before sending it can throw away the bad ones.",
    "The casual daily's dice come from the date alone. Anyone can work them out, so it is never ranked.",
    "Games on your own device use its secure random source. No computer opponent sees a die early.",
  ],
};
