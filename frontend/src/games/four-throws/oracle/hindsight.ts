import { stream } from "../../../lib/stream";
import { bank, type Hold, MAX_THROWS, POSITIONS, replay, type Turn, turnScore } from "../rules";
import { HOLDS } from "./values";

/** The best turn for someone who knew the whole stream, in as few throws as it takes. */
export function bestInHindsight(seed: Uint8Array): Turn {
  const dealer = stream(seed);
  const dice = Array.from({ length: MAX_THROWS * POSITIONS.length }, dealer);
  const play = (holds: Hold[]) => {
    const left = [...dice];
    return replay(() => left.shift() ?? dealer(), holds);
  };

  let best = play([]);
  let lines: Hold[][] = [[]];
  for (let throws = 2; throws <= MAX_THROWS; throws++) {
    lines = lines.flatMap((line) => HOLDS.map((hold) => [...line, hold]));
    for (const turn of lines.map(play)) if (turnScore(turn) > turnScore(best)) best = turn;
  }
  return bank(best);
}
