import type { OracleTask } from "../play/computer/protocol";
import { type QuickDrop, quickDrops } from "../review/quick";
import type { GameRecord } from "../review/record";
import { type Review, review } from "../review/review";
import type { Opponent } from "./choice";
import { network } from "./network";
import { search } from "./search";
import weights from "./weights.json";

const DICE_READ = 3;
/** Most games are shorter. Earlier drops are read one die less, which keeps any review quick. */
const DROPS_READ_IN_FULL = 32;

const evaluate = network(weights);

/** Its values are true chances of winning, so hints and reviews show them as they are. */
export const oracle: Opponent = (position) => search(position, evaluate, DICE_READ);

export function oracleReview(game: GameRecord): Review {
  return review(game, (position, dropsLeft) =>
    search(position, evaluate, dropsLeft < DROPS_READ_IN_FULL ? DICE_READ : DICE_READ - 1),
  );
}

/** Reads one die deep: close enough for a mean over games, and hundreds of times quicker. */
export function quickJudgement(game: GameRecord): QuickDrop[] {
  return quickDrops(
    game,
    review(game, (position) => search(position, evaluate, 1)),
  );
}

export function perform(task: OracleTask): Review | QuickDrop[][] {
  return "game" in task ? oracleReview(task.game) : task.games.map(quickJudgement);
}
