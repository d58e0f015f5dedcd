import { expect, test, vi } from "vitest";
import { settingsAfter } from "./requests";

vi.mock("../../lib/prerendering", () => ({ prerendering: true }));

const over = { id: "last", game: "four-throws", rounds: 3, host: true };

test.each([
  ["the host's keeps the rounds and follows on", {}, undefined, { rounds: 3, after: "last" }],
  ["a guest's is their own", { host: false }, undefined, { rounds: 3 }],
  ["after an early finish has the usual rounds", { rounds: 2 }, undefined, { after: "last" }],
  ["of another game has its usual rounds", {}, "knucklebones", { after: "last" }],
])("the next party: %s", (_, fields, game, settings) => {
  expect(settingsAfter({ ...over, ...fields }, game)).toEqual({
    game: game ?? over.game,
    ...settings,
  });
});
