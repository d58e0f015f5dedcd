type Side = "mine" | "theirs";

const TRAYS = { mine: "your tray", theirs: "the other tray" };

export default {
  title: "Knucklebones analysis board",
  description: "Set up any Knucklebones position, and see each column's chance of winning.",
  heading: "Analysis board",
  brush: "Pick a die, then a column on either side",
  eraser: "Take a die away",
  hand: "Your die in hand",
  place: (face: number, side: Side, column: number) =>
    `Put a ${face} in column ${column} of ${TRAYS[side]}`,
  remove: (side: Side, column: number) => `Take a die from column ${column} of ${TRAYS[side]}`,
  chances: "Your chance of winning",
  full: "Full",
  level: "There is nothing to choose here: no open column is worse than another.",
  waiting: "The chances will show once the position is possible.",
  note: "These are the Oracle's estimates for best play on both sides. A draw counts half.",
  notation: "The position as text",
  notationHint: "Your tray, the other tray, and your die. 0 is an empty column.",
  swap: "Swap sides",
  clear: "Clear",
  faults: {
    shape: "Write two trays of three columns and a die, like 35-0-66 2-44-0 5.",
    face: (found: string) => `“${found}” is not a face from 1 to 6. A lone 0 is an empty column.`,
    die: (found: string) => `The die in hand must be from 1 to 6, not “${found}”.`,
    overfull: (side: Side, column: number) =>
      `Column ${column} of ${TRAYS[side]} can't hold more than three dice.`,
    sharedFace: (face: number, column: number) =>
      `Both sides can't have a ${face} in column ${column}: one would have knocked out the other.`,
    finished: (side: Side) => `With ${TRAYS[side]} full, the game would be over.`,
  },
};
