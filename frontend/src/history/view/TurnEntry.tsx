import { costsOfTurn } from "../../games/four-throws/coach/judge";
import { reviewLink } from "../../games/four-throws/coach/link";
import { type Turn, turnScore } from "../../games/four-throws/rules";
import type { MatchResult } from "../../games/four-throws/saves/matchResults";
import { isDaily } from "../../lib/streak";
import words from "../../text/en/history";
import { Icon, icons } from "../../ui/Icon";
import type { PastTurn } from "../turns";
import { formatDate, formatOwnDay, Row } from "./Row";

/** The mean cost of a hold or a bank, in points. */
export function accuracyOfTurns(turns: readonly Pick<Turn, "throws" | "holds">[]): number {
  const costs = turns.flatMap(costsOfTurn);
  return costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
}

interface Props extends PastTurn {
  match?: MatchResult;
  uncounted?: boolean;
}

/** A turn of Four Throws. One from an online match has its result once that is known. */
export function TurnEntry({ turn, at, match, uncounted }: Props) {
  const score = turnScore(turn);
  const sinceDay = isDaily(turn) || turn.at === undefined;
  const about = [
    turn.mode === "match" ? words.kinds.online : words.games.fourThrows,
    sinceDay ? formatOwnDay(turn.day) : formatDate(at),
    turn.coached && words.coached,
    uncounted && words.uncounted,
  ];
  return (
    <Row
      href={reviewLink(turn)}
      face={<Icon path={icons.daily} />}
      title={match?.name ? <bdi translate={false}>{match.name}</bdi> : words.modes[turn.mode]}
      about={about}
      result={match ? resultOf(score, match) : words.points(score)}
      outcome={match?.outcome}
      accuracy={[accuracyOfTurns([turn])]}
    />
  );
}

function resultOf(score: number, { outcome, theirScore }: MatchResult): string {
  const said = words.outcomes[outcome];
  return theirScore === undefined ? said : `${said} ${score}–${theirScore}`;
}
