// Trial games with a computer opponent in the player's seat, for bench/level.ts and the tests.

import { bySide, type Judged } from "../../../../games/knucklebones/history/accuracy";
import { quickJudgement } from "../../../../games/knucklebones/oracle/oracle";
import { LADDER, type Rung } from "../../../../games/knucklebones/play/computer/ladder";
import { loadOpponent } from "../../../../games/knucklebones/play/computer/opponents";
import { pick, seededRandom } from "../../../../games/knucklebones/play/computer/random";
import { playGame } from "../../../../games/knucklebones/play/computer/testing/duel";
import { SEATS } from "../../../../games/knucklebones/rules";

/** The stronger two think too long for thousands of games. */
const OPPOSITE = LADDER.slice(0, 4);

/** Whole games against a mix of opponents, judged just as a player's are. */
export async function trialGames(rung: Rung, games: number, seed: number): Promise<Judged[]> {
  const player = await loadOpponent(rung);
  const opponents = await Promise.all(OPPOSITE.map(loadOpponent));
  const random = seededRandom(seed);
  return Array.from({ length: games }, () => {
    const game = playGame(player, pick(opponents, random), pick(SEATS, random), random() * 2 ** 32);
    return bySide(game, quickJudgement(game))[0];
  });
}
