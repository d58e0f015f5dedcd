import { expect, test, vi } from "vitest";
import { tableEntries, turnEntries } from "../../../games/four-throws/history";
import { entryOf } from "../../../games/knucklebones/history";
import { earnsStars } from "../../../games/knucklebones/history/Stars";
import { ownGames, pastSeries } from "../../../games/knucklebones/history/series";
import { filtered, filterLink, readFilter } from "./entries";

vi.mock("../../../lib/prerendering", () => ({ prerendering: true }));

const FIRST_ROLLER_WINS = "6111611161115222522252224333433343";
const SECOND_ROLLER_WINS = "1161116111612252225222523343334333";
const hour = (n) => Date.UTC(2027, 2, 1, n);
const won = { opponent: "novice", first: 0, moves: FIRST_ROLLER_WINS + SECOND_ROLLER_WINS };
const single = { bestOf: 1, first: 0, seat: 0, moves: FIRST_ROLLER_WINS };
const series = pastSeries(
  { a: { ...won, at: hour(1) }, b: { ...won, at: hour(5), hinted: [1] } },
  {
    c: { ...single, opponent: "local", at: hour(4) },
    d: { ...single, opponent: "online", seat: 1, at: hour(2) },
    e: { ...single, opponent: "oracle", at: hour(6) },
  },
);
const turns = turnEntries({
  "practice:1": { mode: "practice", day: "2027-03-01" },
  "casual:2027-03-01": { mode: "casual", day: "2027-03-01" },
  "match:m": { mode: "match", day: "2027-02-27", at: hour(3) },
});
const lists = [series.map(entryOf), [...turns, ...tableEntries({ t: { at: hour(7) } })]];
const keys = (hash) => filtered(lists, readFilter(hash)).map(({ key }) => key);

test("every kind of game is listed, newest first, and released turns in the order played", () => {
  expect(keys("").join(" ")).toBe(
    "table:t free:e ladder:b local:c match:m online:d ladder:a casual:2027-03-01 practice:1",
  );
});

test("the address holds the filter, and what is unknown in it filters nothing", () => {
  expect(filterLink(readFilter("#knucklebones/online"))).toBe("/history#knucklebones/online");
  expect(keys("#knucklebones/online")).toEqual(["online:d"]);
  expect(keys("#fourThrows/online")).toEqual(["match:m"]);
  expect(keys("#fourThrows/ladder")).toHaveLength(4);
  expect(keys("#constructor")).toHaveLength(9);
});

test("a player's own games leave out two at one device, and know their seat and hints", () => {
  const games = ownGames(series).map(({ seat, hinted }) => `${seat}${hinted ? "h" : ""}`);
  expect(games).toEqual(["0", "0h", "0", "1", "0", "0"]);
  expect(ownGames(series, ({ hinted }) => !hinted, 2)).toMatchObject([{ first: 0 }, { first: 0 }]);
});

test("only a ladder match won without hints earns stars", () => {
  const lost = pastSeries({ f: { ...won, first: 1, at: 0 } }, {});
  expect([...series, ...lost].filter(earnsStars).map(({ id }) => id)).toEqual(["a"]);
});
