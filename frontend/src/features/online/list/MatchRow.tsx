import {
  allowsRematch,
  attentionReason,
  isAgainstComputer,
  isOver,
} from "../../../net/match/match";
import { SeatAvatar } from "../../../net/match/SeatAvatar";
import { describeStanding, opponentOf, opposingSeat } from "../../../net/match/standing";
import { RequestButton } from "../../../net/RequestButton";
import type { Match } from "../../../net/types";
import words from "../../../text/en/friends";
import matchWords from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { LinkRow } from "../../../ui/LinkRow";
import { describeSettings } from "../describeSettings";
import { openRematch } from "../offers/rematch";
import { COMPUTER_PATH, matchPath, tablePath } from "../requests";
import { TimeLeft } from "../room/clocks";
import { Thumbnail } from "./Thumbnail";
import "./MatchRow.css";

/** A match in a `link-rows` list: its position, the opponent, how it stands and the time left. */
export function MatchRow({ match }: { match: Match }) {
  const call = attentionReason(match);
  const finished = match.status === "finished";
  return (
    <LinkRow
      href={isOver(match) ? matchPath(match.id) : tablePath(match)}
      face={<Thumbnail match={match} />}
      title={<Opponent match={match} />}
      about={describeSettings(match)}
      action={finished && !call && playAgain(match)}
    >
      <span class={call ? "call" : undefined}>
        {finished && call ? matchWords.standing.resultReady : describeStanding(match)}
      </span>
      {!isOver(match) && <TimeLeft match={match} brief />}
    </LinkRow>
  );
}

function Opponent({ match }: { match: Match }) {
  if (match.seats.length === 1 && !match.invitee) return words.mine.openSeat;
  return (
    <span class="match-row-opponent">
      <SeatAvatar match={match} seat={opposingSeat(match)} />
      <bdi>{opponentOf(match)}</bdi>
    </span>
  );
}

function playAgain(match: Match) {
  const { playAgain } = words.mine;
  if (isAgainstComputer(match)) return <Button href={COMPUTER_PATH}>{playAgain}</Button>;
  const request = () => openRematch(match);
  return allowsRematch(match) && <RequestButton request={request}>{playAgain}</RequestButton>;
}
