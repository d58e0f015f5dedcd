import { expect, test } from "vitest";
import { pastTurns } from "../../../games/four-throws/history/turns";
import { earnsStars } from "../../../games/knucklebones/history/awards";
import { ownGames, pastSeries } from "../../../games/knucklebones/history/series";
import { entriesOf, filterLink, passes, readFilter } from "./entries";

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
const turns = pastTurns({
  "practice:1": { mode: "practice", day: "2027-03-01" },
  "casual:2027-03-01": { mode: "casual", day: "2027-03-01" },
  "match:m": { mode: "match", day: "2027-02-27", at: hour(3) },
});
const entries = entriesOf(series, turns, { t: { at: hour(7) } });
const keys = (hash) =>
  entries.filter((entry) => passes(readFilter(hash), entry)).map(({ key }) => key);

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
