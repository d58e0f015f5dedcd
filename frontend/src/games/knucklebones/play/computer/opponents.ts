import { chooseColumn, type Opponent } from "../../oracle/choice";
import { search } from "../../oracle/search";
import { type ColumnIndex, type DropEffect, dropEffect, hasRoom } from "../../rules";
import { type Weights, winChance } from "./evaluation";
import type { OpponentName } from "./ladder";
import type { Answer, Question } from "./protocol";
import { seededRandom } from "./random";

/** Judges a drop by its points alone, without a thought for what follows. */
function greedy(worth: (effect: DropEffect) => number): Opponent {
  return (position) => {
    const value = (column: ColumnIndex) =>
      hasRoom(position.mine[column]) ? worth(dropEffect(position, column)) : null;
    return [value(0), value(1), value(2)];
  };
}

function reader(dice: number, weights: Weights): Opponent {
  const evaluate = winChance(weights);
  return (position) => search(position, evaluate, dice);
}

// The weights were tuned by trial games; bench/ladder.ts checks the spacing after any change.
const OPPONENTS: Record<OpponentName, () => Opponent | Promise<Opponent>> = {
  random: () => greedy(() => 0),
  novice: () => greedy(({ gained }) => gained),
  apprentice: () => greedy(({ gained, lost }) => gained + lost),
  player: () =>
    reader(1, {
      myExposure: 0.2,
      theirExposure: 0.1,
      openPip: 0.2,
      freeCell: 0,
      roll: 0,
      doubt: 20,
      doubtPerCell: 0,
    }),
  expert: () =>
    reader(2, {
      myExposure: 0.3,
      theirExposure: 0.3,
      openPip: 0.3,
      freeCell: 2,
      roll: 9,
      doubt: 10,
      doubtPerCell: 0,
    }),
  master: () =>
    reader(4, {
      myExposure: 0.22,
      theirExposure: 0.24,
      openPip: 0.34,
      freeCell: 1.8,
      roll: 7.5,
      doubt: 3.5,
      doubtPerCell: 2,
    }),
  oracle: async () => (await import("../../oracle/oracle")).oracle,
};

const loaded = new Map<OpponentName, Opponent>();

export async function loadOpponent(name: OpponentName): Promise<Opponent> {
  const opponent = loaded.get(name) ?? (await OPPONENTS[name]());
  loaded.set(name, opponent);
  return opponent;
}

export async function answer({ opponent, position, seed }: Question): Promise<Answer> {
  const values = (await loadOpponent(opponent))(position);
  return { column: chooseColumn(values, seededRandom(seed)), values };
}
