import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { allowedLook, earnedBetween, HOUSE_LOOK, lookAttribute, nextPrize, PRIZES } from "./prizes";

const names = (prizes) => prizes.map(({ name }) => name);

test("the first star earns a table, and the last prize takes nearly all eighteen", () => {
  expect(earnedBetween(0, 1)).toMatchObject([{ part: "table" }]);
  expect([nextPrize(16)?.stars, nextPrize(17)]).toEqual([17, undefined]);
  expect(names(earnedBetween(1, 4))).toEqual(["cherry", "tavern"]);
});

test("one match never earns two tables or two sets of dice, so one press can use it all", () => {
  for (let before = 0; before < 18; before++) {
    const parts = earnedBetween(before, before + 3).map(({ part }) => part);
    expect(parts).toEqual([...new Set(parts)]);
  }
});

test.each([
  [{ table: "tavern", dice: "cherry" }, 4, "tavern cherry"],
  [{ table: "tavern", dice: "cherry" }, 3, "cherry"],
  [{ table: "tavern", dice: "cherry" }, 0, ""],
  [{ table: "moon", dice: "opal" }, 18, "opal"],
  [{ table: "opal", dice: "constructor" }, 18, ""],
  [HOUSE_LOOK, 18, ""],
])("%o with %i stars shows as '%s'", (chosen, stars, shown) => {
  expect(lookAttribute(allowedLook(chosen, stars))).toBe(shown);
});

// axe cannot judge words on a gradient, or pips.
const sheet = readFileSync(new URL("looks.css", import.meta.url), "utf8");

function coloursOf(name) {
  const selector = Object.values(HOUSE_LOOK).includes(name) ? "" : `~="${name}"`;
  const rule = sheet.split(`\n[data-look${selector}] {`)[1].split("\n}")[0];
  return Object.fromEntries(
    [...rule.matchAll(/--([\w-]+): (#\w+);/g)].map((each) => each.slice(1)),
  );
}

function luminance(hex) {
  const full = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const [red, green, blue] = full
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const ofPart = (wanted) => names(PRIZES.filter(({ part }) => part === wanted));

test.each(ofPart("table"))("words can be read on the cloth and the rim of %s", (name) => {
  const colours = coloursOf(name);
  const [accent, muted] = ["#ffdb85", /--muted: (#\w+)/.exec(sheet)[1]];
  expect(contrast(accent, colours["table-near"])).toBeGreaterThan(4.5);
  expect(contrast(accent, colours["table-far"])).toBeGreaterThan(4.5);
  expect(contrast(muted, colours["table-wood-light"])).toBeGreaterThan(4.5);
});

test.each(ofPart("dice"))("the pips of %s stand out all over its face", (name) => {
  const colours = coloursOf(name);
  for (const pip of ["dice-pip", "dice-ace"]) {
    for (const face of ["dice-light", "dice-body"]) {
      expect(contrast(colours[pip], colours[face])).toBeGreaterThan(3);
    }
  }
});
