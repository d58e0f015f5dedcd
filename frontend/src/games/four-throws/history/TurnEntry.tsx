import { useStore } from "../../../lib/store";
import { isDaily } from "../../../lib/streak";
import words from "../../../text/en/history";
import { formatDate, formatOwnDay, HistoryRow } from "../../../ui/HistoryRow";
import { Icon, icons } from "../../../ui/Icon";
import { reviewLink } from "../review/link";
import { turnScore } from "../rules";
import { type MatchResult, matchResults, OF_A_PARTY } from "../saves/turns";
import { accuracyOfTurns } from "./accuracy";
import type { PastTurn } from "./turns";

/** A turn of Four Throws. One from an online match has its result once that is known. */
export function TurnEntry({ id, turn, at, uncounted }: PastTurn & { uncounted?: boolean }) {
  const match = useStore(matchResults)[id.replace(/^match:/, "")];
  const score = turnScore(turn);
  const sinceDay = isDaily(turn) || turn.at === undefined;
  const mode = id.startsWith(`match:${OF_A_PARTY}`) ? "party" : turn.mode;
  const about = [
    mode === "match" ? words.kinds.online : words.games.fourThrows,
    sinceDay ? formatOwnDay(turn.day) : formatDate(at),
    turn.coached && words.coached,
    uncounted && words.uncounted,
  ];
  return (
    <HistoryRow
      href={reviewLink(turn)}
      face={<Icon path={icons.daily} />}
      title={match?.name ? <bdi translate={false}>{match.name}</bdi> : words.modes[mode]}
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
