import { beforeEach, expect, test, vi } from "vitest";

vi.mock("../../lib/prerendering", () => ({ prerendering: false }));
const storage = new Map();
vi.stubGlobal("localStorage", {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, text) => storage.set(key, text),
  removeItem: (key) => storage.delete(key),
});
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("navigator", { languages: ["en"] });
beforeEach(() => storage.clear());

const { lastPlayer } = await import("../../lib/saves/player");
const { answer, answersOn, dayInHand } = await import("./answers");
const { begunDays } = await import("./saves");
const { puzzleDays } = await import("./saves");
const { sendings } = await import("./saves");
const { streakDays } = await import("./streak");

const DAY = "2027-03-01";
const puzzles = [0, 1, 2, 0, 1].map((best) => ({ best }));
const PEOPLE = {
  A: { id: "A", nickname: "Ana", guest: false },
  B: { id: "B", nickname: "Bo", guest: false },
  g: { id: "g", nickname: "Guest", guest: true },
  "-": null,
};

/** Picks the first column, with one letter of `PEOPLE` for who is there at each answer. */
function playAs(people, day = DAY) {
  for (const person of people) {
    lastPlayer.update(() => ({ player: PEOPLE[person], plainOwner: "nobody" }));
    answer(day, puzzles, answersOn(day)?.columns.length ?? 0, 0);
  }
}

test("a puzzle takes one answer, and only in its turn", () => {
  expect([1, 0, 0].map((place, column) => answer(DAY, puzzles, place, column))).toEqual([
    false,
    true,
    false,
  ]);
  expect(answersOn(DAY).columns).toEqual([1]);
});

test("the fifth answer finishes the day for good", () => {
  playAs("-----");
  expect(answer(DAY, puzzles, 0, 1)).toBe(false);
  expect(puzzleDays.read()[DAY]).toMatchObject({ columns: [0, 0, 0, 0, 0], solved: 2 });
  expect(begunDays.read()).toEqual({});
});

test("trouble with another save leaves no second copy of a finished day", () => {
  storage.set("dicehall.puzzles-sent", "junk");
  playAs("-----");
  expect([Object.keys(puzzleDays.read()), begunDays.read()]).toEqual([[DAY], {}]);
});

test("a finished day that cannot be stored is remembered, and gets no second try", () => {
  const day = "2027-01-05";
  storage.set("dicehall.puzzles", "junk");
  playAs("-----", day);
  expect(begunDays.read()[day].columns).toHaveLength(5);
});

test.each([
  ["AAAAA", "A"],
  ["--ggg", null],
  ["AA-BBBBB", "B"],
])("answers by %s wait for the account %s", (people, account) => {
  playAs(people);
  expect(sendings.read()[DAY].account).toBe(account);
});

test("each account has its own go, and nobody has one", () => {
  playAs("AAAAABB-");
  const answered = [..."AB-g"].map((person) => {
    lastPlayer.update(() => ({ player: PEOPLE[person], plainOwner: "nobody" }));
    return answersOn(DAY).columns.length;
  });
  expect(answered).toEqual([5, 2, 1, 1]);
});

test("an earlier day is neither sent nor part of the streak", () => {
  playAs("AAAAA", "2027-02-28");
  playAs("AAAAA");
  expect(Object.keys(sendings.read())).toEqual([DAY]);
  expect([...streakDays(puzzleDays.read())]).toEqual([DAY]);
});

test("the page opens on a day that midnight cut short, but on no other", () => {
  playAs("--", "2027-02-28");
  expect(dayInHand(DAY)).toBe(DAY);
  playAs("--");
  expect(dayInHand("2027-03-02")).toBe(DAY);
  expect(dayInHand("2027-03-03")).toBe("2027-03-03");
  playAs("-", "2027-03-02");
  expect(dayInHand("2027-03-02")).toBe("2027-03-02");
});
