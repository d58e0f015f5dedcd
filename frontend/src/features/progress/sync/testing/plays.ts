// For tests. Import it after `fakeServer`.

import released from "../../../../../../tests/fixtures/saves-v1.json";
import { playedTurns, recordTurn } from "../../../../games/four-throws/saves/turns";
import {
  type LadderResult,
  ladderResults,
} from "../../../../games/knucklebones/saves/ladderResults";
import { puzzleDays } from "../../../puzzles";

export const [MATCH] = Object.values(released["dicehall.ladder"].data) as [LadderResult];
const TURN = { throws: [[1, 2, 3, 4]], holds: [], finished: true } as const;

/** Each plays a game that its time tells from every other. `play` says whether it could. */
export const PLAYS = {
  casual: (day: string) => recordTurn("casual", day, day, TURN),
  practice: (day: string) => recordTurn("practice", String(Date.now()), day, TURN),
  ladder: () => ladderResults.add(String(Date.now()), { ...MATCH, at: Date.now() }),
  puzzles: (day: string) =>
    puzzleDays.add(day, { columns: [0, 1, 2, 0, 1], solved: 2, at: Date.now() }),
};

export function play(game: keyof typeof PLAYS, day: string): boolean {
  const played = { casual: playedTurns.read()[`casual:${day}`], puzzles: puzzleDays.read()[day] };
  if (played[game as keyof typeof played]) return false;
  PLAYS[game](day);
  return true;
}
