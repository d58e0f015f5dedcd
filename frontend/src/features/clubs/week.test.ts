import fc from "fast-check";
import { expect, test } from "vitest";
import { countedPlaces, mondayOf, standingsBefore, standingsOf } from "./week";

const row = (nickname, days) => ({ id: nickname, nickname, rank: 1, score: 99, days });
const _ = null;

test.each([
  ["2027-03-01", "2027-03-01"],
  ["2027-03-07", "2027-03-01"],
  ["2027-01-01", "2026-12-28"],
])("%s is in the week of %s", (day, monday) => {
  expect(mondayOf(day)).toBe(monday);
});

test("the best five days count, and of two equal days the earlier", () => {
  expect(countedPlaces([20, 11, 30, 20, 40, 20, 25]).sort()).toEqual([0, 2, 3, 4, 6]);
  expect(countedPlaces([_, 0, _, _, _, _, _])).toEqual([1]);
});

test("a day that today's result pushed out of the best five counts again without it", () => {
  const [ana] = standingsBefore([row("Ana", [11, 20, 20, 20, 20, 49, _])], 5);
  expect(ana).toMatchObject({ score: 91, hidden: 5, days: [11, 20, 20, 20, 20, _, _] });
});

test("equal totals share a rank, and nobody is ranked for nothing", () => {
  const rows = [row("Di", [_, 49]), row("Cy", [20, 40]), row("Bo", [20, _]), row("Al", [11, _])];
  const ranks = standingsBefore(rows, 1).map(({ nickname, rank }) => `${nickname} ${rank}`);
  expect(ranks).toEqual(["Bo 1", "Cy 1", "Al 3", "Di null"]);
  expect(standingsOf([{ ...rows[0], score: 0 }])[0].rank).toBeNull();
});

test("the table through yesterday is the same whatever was scored today", () => {
  const score = fc.integer({ min: 0, max: 5 });
  const member = fc.tuple(fc.option(score), score, score);
  const property = fc.property(fc.array(member, { maxLength: 8 }), (members) => {
    const [one, other] = [1, 2].map((which) => {
      const rows = members.map((days, at) => row(`M${at}`, [days[0], days[which]]));
      return standingsBefore(
        rows.toSorted((a, b) => b.days[1] - a.days[1]),
        1,
      );
    });
    expect(one).toEqual(other);
  });
  fc.assert(property, { seed: 1 });
});
