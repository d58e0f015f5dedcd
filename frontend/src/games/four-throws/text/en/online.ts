import { formatList } from "../../../../text/format";

export default {
  name: "Four Throws",
  pitch: "Same dice, your holds.",
  about:
    "You both get the same dice, and up to four throws. Hold the good ones and bank when you like. The higher score wins.",
  sameDice: "You both draw on the same dice. Neither sees the other's turn until both are done.",
  solo: "Your turn first",
  versus: (name: string) => `Against ${name}`,
  otherDone: (name: string) => `${name} has finished. Your move.`,
  compare: "Throw by throw",
  banked: "Banked",
  held: (faces: readonly number[]) => (faces.length ? `Held ${formatList(faces)}` : "Held none"),
  parted: "Here you parted",
  partedForOnlooker: "Here they parted",
  alike: "The same choices all the way, so the same score.",
  stillSecret: "A turn is shown to the opponent only when both are finished.",
  reviewTurn: "Review my turn",
};
