import { afterEach, expect, test, vi } from "vitest";
import { charactersOf, digitsOf } from "./characters";

afterEach(() => vi.unstubAllGlobals());

test("digits are read in every numbering system that counts in tens", () => {
  const written = Intl.supportedValuesOf("numberingSystem")
    .map((numberingSystem) => (9876543210).toLocaleString("en", { numberingSystem }))
    .filter((text) => /\p{Nd}/u.test(text));
  expect(written).toContain("٩٬٨٧٦٬٥٤٣٬٢١٠");
  expect(new Set(written.map(digitsOf))).toEqual(new Set(["9876543210"]));
});

test.each(["Zoe\u0308", "🇫🇷🇪🇸", "👩🏽‍🚀 Ana", "👨‍👩‍👧‍👦1️⃣", "田中さん", "น้ำ".slice(0, 2), ""])(
  "%s has the same characters in a browser with no segmenter",
  (text) => {
    const segmented = charactersOf(text);
    vi.stubGlobal("Intl", {});
    expect(charactersOf(text)).toEqual(segmented);
  },
);
