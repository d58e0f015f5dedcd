import { count } from "../../../../text/format";

export default {
  title: "Players",
  addNames: "Add names",
  optional: "Name (optional)",
  repeated: "The two need different names.",
  won: (matches: number) => count(matches, "match won", "matches won"),
  score: (name: string, won: number, other: string, theirs: number) =>
    `Matches won: ${name} ${won}, ${other} ${theirs}.`,
  newScore: "New players start again from 0–0.",
  reset: "Reset the score",
  faceToFace: "Face to face",
  faceToFaceHint: "Turns the second player's end to face them.",
  ladder: "Go to the ladder",
  save: "Save",
};
