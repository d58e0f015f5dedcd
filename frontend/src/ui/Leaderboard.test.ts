import { expect, test } from "vitest";
import { rowsWithOwn } from "./Leaderboard";

/**
 * Rows are written `1 Bo 40`, and then a tag if it is not the name. In the result, `*` is the
 * player's own and `…` a gap before it.
 */
function shown(top: string, complete: boolean, own: string): string {
  const entry = (text: string) => {
    const [rank, nickname = "", score, tag = nickname] = text.split(" ");
    return { rank: Number(rank), nickname, avatar: null, score: Number(score), tag };
  };
  const entries = top.split(", ").filter(Boolean).map(entry);
  return rowsWithOwn(entries, complete, entry(own))
    .map(
      (row) =>
        `${row.apart ? "… " : ""}${row.rank} ${row.nickname} ${row.score}${row.own ? "*" : ""}`,
    )
    .join(", ");
}

test.each([
  ["already there", "1 Ana 30, 1 Bo 30, 3 Cy 9", true, "1 Ana 30", "1 Ana 30*, 1 Bo 30, 3 Cy 9"],
  ["last of the page", "1 Bo 40, 2 Ana 30", false, "2 Ana 30", "1 Bo 40, 2 Ana 30*"],
  ["further down", "1 Bo 40, 2 Cy 35", false, "88 Ana 30", "1 Bo 40, 2 Cy 35, … 88 Ana 30*"],
  ["tied past the page", "1 Bo 40", false, "1 Ana 40", "1 Bo 40, … 1 Ana 40*"],
  ["missing from an empty page", "", true, "1 Ana 30", "1 Ana 30*"],
  ["missing from the top", "1 Bo 20, 1 Cy 20", false, "1 Ana 30", "1 Ana 30*, 2 Bo 20, 2 Cy 20"],
  ["missing from a tie", "1 Bo 30, 2 Cy 20", true, "1 Ana 30", "1 Bo 30, 1 Ana 30*, 3 Cy 20"],
  ["missing from the end", "1 Bo 40", true, "2 Ana 30", "1 Bo 40, 2 Ana 30*"],
  ["under an old total", "1 Bo 40, 2 Ana 30", true, "1 Ana 61", "1 Ana 61*, 2 Bo 40"],
  ["under an old name", "1 Annie 30 Ana, 2 Bo 20", true, "1 Ana 30", "1 Ana 30*, 2 Bo 20"],
  [
    "below its name's new owner",
    "1 Ana 40 Bo, 2 Al 30 Ana",
    true,
    "2 Ana 30",
    "1 Ana 40, 2 Ana 30*",
  ],
])("the player's row, %s, is shown once and in its place", (_, top, complete, own, expected) => {
  expect(shown(top, complete, own)).toBe(expected);
});
