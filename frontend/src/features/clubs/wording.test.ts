import { expect, test, vi } from "vitest";
import { shareText } from "./wording";

vi.mock("../../lib/prerendering", () => ({ prerendering: true }));

const table = { club: "Office", game: "dice", caption: "This week", viewer: "me", link: "LINK" };
const row = (rank, nickname, score, id = nickname) => ({ rank, nickname, score, id });

test("ties share a medal, and members with no score are left out", () => {
  const rows = [
    row(1, "Ana", 5),
    row(1, null, 5),
    row(3, "ليلى", 2),
    row(4, "Di", 1),
    row(null, "Ed", 0),
  ];
  expect(shareText({ ...table, game: "puzzles", rows }).split("\n")).toEqual([
    "🎲 Office · Puzzles",
    "This week",
    "",
    "🥇 Ana · 5 solved",
    "🥇 Deleted account · 5 solved",
    "🥉 \u2068ليلى\u2069 · 2 solved",
    "4. Di · 1 solved",
    "",
    "LINK",
  ]);
});

test("a long table is cut to its top ten and the sender", () => {
  const rows = Array.from({ length: 100 }, (_, at) => row(at + 1, `M${at + 1}`, 200 - at));
  const lines = shareText({ ...table, viewer: "M40", rows }).split("\n");
  expect(lines.slice(12, -2)).toEqual([
    "10. M10 · 191 points",
    "40. M40 · 161 points",
    "…and 89 more",
  ]);
});
