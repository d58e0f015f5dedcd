import words from "../../text/en/match";
import type { Match } from "../types";
import { opponentOf } from "./standing";

/** "You lead Ana 4–2": all the finished matches between the viewer and this opponent. */
export function describeRunningScore(match: Match): string | undefined {
  const { running_score: score, you, status, gone } = match;
  if (!score || you === null || gone.length > 0) return undefined;
  const [mine, theirs] = you === 0 ? score.wins : [score.wins[1], score.wins[0]];
  // After their first match, the score would only repeat its result.
  if (mine + theirs + score.draws <= (status === "finished" ? 1 : 0)) return undefined;
  const standing = mine > theirs ? "ahead" : mine < theirs ? "behind" : "level";
  const figures = `${Math.max(mine, theirs)}–${Math.min(mine, theirs)}`;
  return words.runningScore[standing](opponentOf(match), figures, score.draws);
}
