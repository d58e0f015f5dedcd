import { expect, test } from "vitest";
import { pick, seededRandom } from "../play/computer/random";
import { FACES, isOver, newSeries, openColumns, playSeries, scores, toMove } from "./index";
import { makeMove, replayMoves } from "./moves";
import { summarize } from "./summary";

function byTheRules(bestOf, first, moves) {
  const series = replayMoves(newSeries(bestOf, first), moves);
  if (!series) return null;
  const games = [...series.finished, series.current].filter((game) => game?.moves.length);
  return {
    games: games.map((game) => ({
      first: game.first,
      moves: game.moves.map(makeMove).join(""),
      scores: scores(game),
      over: isOver(game),
    })),
    points: series.points,
    over: series.current === null,
  };
}

function randomSeries(bestOf, first, random) {
  let [series, moves] = [newSeries(bestOf, first), ""];
  while (series.current) {
    const open = openColumns(series.current.trays[toMove(series.current)]);
    const move = { die: pick(FACES, random), column: pick(open, random) };
    [series, moves] = [playSeries(series, move), moves + makeMove(move)];
  }
  return moves;
}

test("an outline agrees with the rules on whole, cut, overlong and altered series", () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 300; trial++) {
    const [bestOf, first] = [pick([1, 3, 5], random), pick([0, 1], random)];
    const whole = randomSeries(bestOf, first, random);
    const cut = Math.floor(random() * whole.length);
    const altered = `${whole.slice(0, cut)}3${whole.slice(cut + 1)}`;
    for (const moves of [whole, whole.slice(0, cut), `${whole}11`, altered]) {
      expect(summarize(bestOf, first, moves)).toEqual(byTheRules(bestOf, first, moves));
    }
  }
});

const MISSPELT = ["71", "01", "14", "10", "1", "a1", "11 ", "11\n"];
const EDGES = ["", ...MISSPELT, `${"11".repeat(199)}12`, "11".repeat(201)];

test("the same moves are told apart by who began and by the length of the series", () => {
  const moves = randomSeries(1, 0, seededRandom(2));
  for (const bestOf of [1, 3, 5]) {
    for (const first of [0, 1]) {
      expect(summarize(bestOf, first, moves)).toEqual(byTheRules(bestOf, first, moves));
    }
  }
});

test.each(EDGES)("an outline agrees with the rules on edge %#", (moves) => {
  expect(summarize(3, 0, moves)).toEqual(byTheRules(3, 0, moves));
});
