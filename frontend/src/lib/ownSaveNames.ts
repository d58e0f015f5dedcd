/** The saves that make up a person's set. Any other belongs to the device. */
export const OWN_SAVES = [
  "turns",
  "ladder",
  "games",
  "table-games",
  "match-results",
  "puzzles",
  "retries",
  "uncounted-turns",
  "uncounted-puzzles",
  "casual",
  "practice",
  "table",
  "knucklebones",
  "knucklebones-two",
  "knucklebones-free",
  "puzzles-begun",
  "puzzles-sent",
  "matches",
  "spent",
  "link",
] as const;

export type OwnSaveName = (typeof OWN_SAVES)[number];
