import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import type { Progress } from "../records/sections";
import { makeExport } from "./format";
import { readExport } from "./import";

vi.mock("../../../lib/prerendering", () => ({ prerendering: true }));

const text = readFileSync(
  new URL("../../../../../tests/fixtures/export-v1.json", import.meta.url),
  "utf8",
);
const { turns, ladder } = JSON.parse(text);
const whole: Progress = { turns, ladder };
const [matchId] = Object.keys(ladder);
const DAILY = "casual:2028-02-28";

const read = (content) => readExport(new Blob([content]));
const utf16 = (content: string) => Buffer.from(content, "utf16le");
const indented = JSON.stringify(JSON.parse(text), null, "\t");

function edited(edit): string {
  const content = JSON.parse(text);
  edit(content);
  return JSON.stringify(content);
}

test.each([
  ["as exported", makeExport(whole)],
  ["with a byte order mark", `\ufeff${text}`],
  ["indented, with CRLF", indented.replaceAll("\n", "\r\n")],
  ["with its keys in another order", JSON.stringify({ ladder, turns, ...JSON.parse(text) })],
  ["in UTF-16", utf16(`\ufeff${indented}`)],
  ["in big-endian UTF-16", utf16(`\ufeff${indented}`).swap16()],
  ["in UTF-16 with no mark", utf16(text)],
])("a file %s reads whole", async (_, content) => {
  expect(await read(content)).toEqual(whole);
});

test.each([
  ["empty", " \r\n"],
  ["foreign", "name,score\nAna,31\n"],
  ["foreign", "null"],
  ["foreign", '{"turns": {}, "ladder": {}}'],
  ["foreign", new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0, 16])],
  ["broken", text.slice(0, -40)],
  ["newer", edited((file) => Object.assign(file, { version: 2 }))],
  ["tooLarge", new Uint8Array(20_000_001)],
])("refusal %#: %s", async (cause, content) => {
  expect(await read(content)).toEqual({ cause });
});

test.each([
  ["version", (file) => delete file.version],
  ["ladder", (file) => delete file.ladder],
  [
    "turns",
    (file) => {
      file.turns = Object.values(file.turns);
    },
  ],
  [
    `turns.${DAILY}.throws.0.2`,
    (file) => {
      file.turns[DAILY].throws[0][2] = 7;
    },
  ],
  [
    `turns.${DAILY}`,
    (file) => {
      file.turns[DAILY].day = "2028-02-27";
    },
  ],
  [`turns.${DAILY}`, (file) => file.turns[DAILY].holds.pop()],
  [
    "turns.casual:2027-02-30",
    (file) => {
      file.turns["casual:2027-02-30"] = { ...turns[DAILY], day: "2027-02-30" };
    },
  ],
  [
    "turns.match:x",
    (file) => {
      file.turns["match:x"] = {
        mode: "match",
        day: "2028-02-28",
        throws: [
          [1, 1, 1, 1],
          [2, 2, 2, 2],
        ],
        holds: [[0]],
      };
    },
  ],
  [
    `ladder.${matchId}`,
    (file) => {
      file.ladder[matchId].moves = "5163";
    },
  ],
  [
    `ladder.${matchId}.opponent`,
    (file) => {
      file.ladder[matchId].opponent = "dragon";
    },
  ],
])("damage is found at %s", async (place, edit) => {
  expect(await read(edited(edit))).toEqual({ cause: "damaged", place });
});

test("fields that a newer version added to an entry come in with it", async () => {
  const file = await read(edited(({ turns }) => Object.assign(turns[DAILY], { device: "b7" })));
  expect(file.turns[DAILY]).toEqual({ ...turns[DAILY], device: "b7" });
});

test("a key that no entry can have is left out", async () => {
  const file = edited(({ turns }) => Object.assign(turns, { constructor: 5 }));
  expect(await read(file)).toEqual(whole);
});
