import type { MatchFeed } from "../../../net/match/feed";
import { isMyTurn } from "../../../net/match/match";
import { RequestButton } from "../../../net/RequestButton";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { QrCode } from "../../../ui/QrCode";
import { Aside, SignInOffer } from "../Aside";
import { ONLINE_GAMES } from "../games";
import { createMatch, openMatch } from "../requests";
import { TimeLeft } from "../room/clocks";
import { linkTo, MatchLink } from "../room/MatchMenu";
import { ResignButton } from "../room/ResignButton";
import { Seats } from "../room/Seats";
import "./Lobby.css";

interface Props {
  match: Match;
  feed: MatchFeed;
  onPlay: () => void;
}

/** Where the host waits, with every way of passing the link on. */
export function Lobby({ match, feed, onPlay }: Props) {
  const { lobby } = words;
  const [score] = ONLINE_GAMES[match.game].tally(match);
  return (
    <div class="page match-page">
      <Seats match={match} title={match.reserved ? lobby.rematchTitle : lobby.title}>
        <p class="lobby-status muted">
          {!match.rated && <span>{words.standing.waitingForFriend}</span>}
          <TimeLeft match={match} />
        </p>
        {match.seats[0]?.finished && typeof score === "number" && <p>{lobby.scored(score)}</p>}
      </Seats>
      <div class="panel stack">
        {match.reserved && <p>{match.move_seconds ? lobby.rematchLapses : lobby.rematch}</p>}
        {!match.rated && <MatchLink match={match} />}
        {isMyTurn(match) && <Button onClick={onPlay}>{lobby.playFirst}</Button>}
        {!match.rated && (
          <div class="lobby-scan">
            <QrCode text={linkTo(match)} label={lobby.qr} />
            <p class="muted">{lobby.scan}</p>
          </div>
        )}
        {!match.reserved && (
          <Aside text={lobby.oneSeat}>
            <RequestButton request={() => openMatch(createMatch(match))}>
              {lobby.another}
            </RequestButton>
          </Aside>
        )}
        <SignInOffer />
        <ResignButton match={match} feed={feed} quiet />
      </div>
    </div>
  );
}
