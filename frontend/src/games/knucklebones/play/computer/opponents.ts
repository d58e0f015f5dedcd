import { chooseColumn, type Opponent } from "../../oracle/choice";
import { type ColumnIndex, type DropEffect, dropEffect, hasRoom } from "../../rules";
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

const OPPONENTS: Record<OpponentName, () => Opponent | Promise<Opponent>> = {
  random: () => greedy(() => 0),
  novice: () => greedy(({ gained }) => gained),
  apprentice: () => greedy(({ gained, lost }) => gained + lost),
  player: async () => (await import("./readers")).player,
  expert: async () => (await import("./readers")).expert,
  master: async () => (await import("./readers")).master,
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
