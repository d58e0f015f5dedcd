import { useMemo, useState } from "preact/hooks";
import type { TableProps } from "../../../features/online/games";
import { RatedLine } from "../../../features/online/rating/RatedResult";
import { SeatRating } from "../../../features/online/rating/SeatRating";
import { RematchButton } from "../../../features/online/result/RematchButton";
import { useRematchOffer } from "../../../features/online/result/useRematchOffer";
import { useResultSeen } from "../../../features/online/result/useResultSeen";
import { MatchMenu } from "../../../features/online/room/MatchMenu";
import { MoveClocks } from "../../../features/online/room/MoveClocks";
import { ReactButton } from "../../../features/online/room/Reactions";
import { ResignButton } from "../../../features/online/room/ResignButton";
import { TimeLeft } from "../../../features/online/room/TimeLeft";
import type { Face } from "../../../lib/dice";
import { describeRunningScore } from "../../../net/match/runningScore";
import { describeStanding, nameOf, sidesOf } from "../../../net/match/standing";
import { isMyTurn } from "../../../net/match/turn";
import words from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { DropLog } from "../play/DropLog";
import { historyOf } from "../play/history";
import type { ColumnIndex, Game, Seat } from "../rules";
import { GameResult } from "../view/GameResult";
import { Table } from "../view/Table";
import { TableScreen } from "../view/TableScreen";
import { MatchFacts } from "./MatchFacts";
import { SeatFace } from "./SeatFace";
import { lingeringGame, reviewOf, seriesOf } from "./series";

/** Online Knucklebones, for either player or an onlooker. */
export function MatchTable({ match, pending, feed, onLeave }: TableProps) {
  const series = useMemo(() => seriesOf(match), [match]);
  const you = match.you as Seat | null;
  const drops = match.table?.drops ?? [];
  const [gamesLeft, setGamesLeft] = useState(you === null ? series.finished.length : 0);
  const ended = series.finished.length > gamesLeft ? lingeringGame(series, you) : null;
  const game = (ended ?? series.current ?? series.finished.at(-1)) as Game;
  const sent = pending && "drops" in pending ? pending.drops[drops.length] : undefined;
  const names = [nameOf(match, 0), nameOf(match, 1)] as const;
  const myTurn = isMyTurn(match);
  const offer = useRematchOffer(match);
  useResultSeen(match);

  const playerAt = (seat: Seat) => ({
    name: names[seat],
    face: <SeatFace match={match} seat={seat} />,
    points: series.points[seat],
    about: match.rated && <SeatRating match={match} seat={seat} />,
  });
  const drop = (column: ColumnIndex) => feed.move({ drops: [...drops, column] });
  const table = (
    <Table
      game={game}
      die={ended ? null : ((match.table?.die ?? null) as Face | null)}
      players={[playerAt(0), playerAt(1)]}
      near={sidesOf(match)[0]}
      bestOf={series.bestOf}
      pending={ended ? null : (sent as ColumnIndex | undefined)}
      onDrop={myTurn && !ended ? drop : undefined}
    />
  );

  const clocks = match.status === "playing" && match.move_deadline && (
    <MoveClocks match={match} sent={pending !== null} />
  );
  // The next game's clock runs while the last game's result is still up.
  const verdict =
    clocks ||
    (offer?.lapsing && <TimeLeft match={offer.lapsing} />) ||
    (match.rated && <RatedLine match={match} />);
  const result = ended && (
    <GameResult
      key={series.finished.length}
      game={ended}
      series={series}
      names={names}
      viewer={you}
      note={offer?.sentence ?? (series.current ? undefined : describeRunningScore(match))}
      verdict={verdict}
    >
      {series.current ? (
        <Button kind="primary" onClick={() => setGamesLeft(series.finished.length)}>
          {words.knucklebones.nextGame}
        </Button>
      ) : (
        <>
          <RematchButton match={match} offered={Boolean(offer)} />
          {!match.rated && <Button href={reviewOf(match, ended)}>{words.result.review}</Button>}
          <Button onClick={onLeave}>{words.knucklebones.summary}</Button>
          <ReactButton match={match} feed={feed} />
        </>
      )}
    </GameResult>
  );

  return (
    <>
      <h1 class="unseen">{words.against(...names)}</h1>
      <TableScreen
        table={table}
        result={result}
        status={
          <div class="match-status">
            <strong class={myTurn ? "my-turn" : "muted"}>{describeStanding(match)}</strong>
            {clocks || <TimeLeft match={match} />}
          </div>
        }
        actions={
          <>
            {match.status === "waiting" && you !== null && (
              <Button kind={myTurn ? "plain" : "primary"} onClick={onLeave}>
                {words.lobby.sendLink}
              </Button>
            )}
            {you !== null && <ResignButton match={match} feed={feed} />}
            <MatchMenu match={match} />
            <ReactButton match={match} feed={feed} />
          </>
        }
        left={<MatchFacts match={match} />}
        right={<DropLog history={historyOf(game)} names={names} watching={you === null} />}
      />
    </>
  );
}
