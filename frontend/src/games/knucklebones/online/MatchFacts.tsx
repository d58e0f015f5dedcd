import { describeRunningScore } from "../../../net/match/runningScore";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { GameScores } from "./GameByGame";

/** Beside a wide table: what is being played, the scores so far, and the rules in a breath. */
export function MatchFacts({ match }: { match: Match }) {
  const score = describeRunningScore(match);
  return (
    <>
      <div>
        <p class="eyebrow">
          {match.you === null ? words.knucklebones.watching : words.kinds[match.kind]}
        </p>
        <h2>{words.length(match.best_of ?? 1)}</h2>
      </div>
      {score && <p>{score}</p>}
      <GameScores match={match} />
      <p class="muted">{words.games.knucklebones.about}</p>
    </>
  );
}
