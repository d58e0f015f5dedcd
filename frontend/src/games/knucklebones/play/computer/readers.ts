// The opponents who look ahead. A first game meets none of them, so they load when one is asked.

import type { Opponent } from "../../oracle/choice";
import { search } from "../../oracle/search";
import { type Weights, winChance } from "./evaluation";

function reader(dice: number, weights: Weights): Opponent {
  const evaluate = winChance(weights);
  return (position) => search(position, evaluate, dice);
}

// The weights were tuned by trial games; bench/ladder.ts checks the spacing after any change.
export const player = reader(1, {
  myExposure: 0.2,
  theirExposure: 0.1,
  openPip: 0.2,
  freeCell: 0,
  roll: 0,
  doubt: 20,
  doubtPerCell: 0,
});

export const expert = reader(2, {
  myExposure: 0.3,
  theirExposure: 0.3,
  openPip: 0.3,
  freeCell: 2,
  roll: 9,
  doubt: 10,
  doubtPerCell: 0,
});

export const master = reader(4, {
  myExposure: 0.22,
  theirExposure: 0.24,
  openPip: 0.34,
  freeCell: 1.8,
  roll: 7.5,
  doubt: 3.5,
  doubtPerCell: 2,
});
