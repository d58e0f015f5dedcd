import { useMemo, useState } from "preact/hooks";
import type { Face } from "../../../lib/dice";
import { isMyTurn } from "../../../net/match/match";
import {
  describeRunningScore,
  describeStanding,
  nameOf,
  sidesOf,
} from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import matchWords from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import type { TableProps } from "../../contract";
import { DropLog } from "../play/DropLog";
import { historyOf } from "../play/narration";
import type { ColumnIndex, Game, Seat } from "../rules";
import words from "../text/en/online";
import { GameResult } from "../view/GameResult";
import { Table } from "../view/Table";
import { TableScreen } from "../view/TableScreen";
import { GameScores } from "./GameByGame";
import { lingeringGame, reviewOf, seriesOf } from "./series";
import "./MatchTable.css";

/** Online Knucklebones, for either player or an onlooker. */
export function MatchTable({ match, pending, feed, parts, offer, onLeave }: TableProps) {
  const { MatchMenu, ResignButton, ReactButton, TimeLeft, MoveClocks, RematchButton } = parts;
  const series = useMemo(() => seriesOf(match), [match]);
  const you = match.you as Seat | null;
  const drops = match.table?.drops ?? [];
  const [gamesLeft, setGamesLeft] = useState(you === null ? series.finished.length : 0);
  const ended = series.finished.length > gamesLeft ? lingeringGame(series, you) : null;
  const game = (ended ?? series.current ?? series.finished.at(-1)) as Game;
  const sent = pending && "drops" in pending ? pending.drops[drops.length] : undefined;
  const names = [nameOf(match, 0), nameOf(match, 1)] as const;
  const myTurn = isMyTurn(match);

  const playerAt = (seat: Seat) => ({
    name: names[seat],
    face: <SeatFace match={match} seat={seat} parts={parts} />,
    points: series.points[seat],
    about: match.rated && <parts.SeatRating match={match} seat={seat} />,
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
    (match.rated && <parts.RatedLine match={match} />);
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
          {words.nextGame}
        </Button>
      ) : (
        <>
          <RematchButton match={match} offered={Boolean(offer)} />
          {!match.rated && (
            <Button href={reviewOf(match, ended)}>{matchWords.result.review}</Button>
          )}
          <Button onClick={onLeave}>{words.summary}</Button>
          <ReactButton match={match} feed={feed} />
        </>
      )}
    </GameResult>
  );

  return (
    <>
      <h1 class="unseen">{matchWords.against(...names)}</h1>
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
                {matchWords.lobby.sendLink}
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

/** Beside a wide table: what is being played, the scores so far, and the rules in a breath. */
function MatchFacts({ match }: { match: Match }) {
  const score = describeRunningScore(match);
  return (
    <>
      <div>
        <p class="eyebrow">{match.you === null ? words.watching : matchWords.kinds[match.kind]}</p>
        <h2>{matchWords.length(match.best_of ?? 1)}</h2>
      </div>
      {score && <p>{score}</p>}
      <GameScores match={match} />
      <p class="muted">{words.about}</p>
    </>
  );
}

/** A player's counter on the board: the viewer's says "You", and any other has an initial. */
function SeatFace({ match, seat, parts }: Pick<TableProps, "match" | "parts"> & { seat: number }) {
  const mine = match.you === seat;
  const initial = match.seats[seat]?.nickname?.match(/[\p{L}\p{N}]\p{M}*/u)?.[0] ?? "?";
  return (
    <span class={classes("seat-face", mine && "mine")} aria-hidden={!mine}>
      {mine ? matchWords.you : initial}
      <parts.ReactionBubble match={match} seat={seat} />
    </span>
  );
}
