import { useMemo, useState } from "preact/hooks";
import type { Face } from "../../../lib/dice";
import { isMyTurn, needsLink } from "../../../net/match/match";
import { SeatFace } from "../../../net/match/SeatAvatar";
import {
  describeKind,
  describeRunningScore,
  describeSides,
  describeStanding,
  lobbyLabel,
  nameOf,
  sidesOf,
} from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import matchWords from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import type { TableProps } from "../../contract";
import { DropLog } from "../play/DropLog";
import { historyOf } from "../play/narration";
import type { ColumnIndex, Game, Seat } from "../rules";
import words from "../text/en/online";
import { GameResult } from "../view/GameResult";
import { Table } from "../view/Table";
import { TableScreen } from "../view/TableScreen";
import { GameScores } from "./GameByGame";
import { MatchEnding } from "./MatchEnding";
import { lingeringGame, seriesOf } from "./series";
import { useComputersTurn } from "./useComputersTurn";
import "./MatchTable.css";

/** Online Knucklebones, for either player or an onlooker. */
export function MatchTable(props: TableProps) {
  const { pending, feed, parts, onLeave, extra } = props;
  const { MatchMenu, NextGame, ResignButton, ReactButton, ReactionBubble, SeatRating } = parts;
  const { shown: match, aim } = useComputersTurn(props);
  const series = useMemo(() => seriesOf(match), [match]);
  const you = match.you as Seat | null;
  const drops = match.table?.drops ?? [];
  const [gamesLeft, setGamesLeft] = useState(
    you === null && series.current ? series.finished.length : 0,
  );
  const ended = series.finished.length > gamesLeft ? lingeringGame(series, you) : null;
  const game = (ended ?? series.current ?? series.finished.at(-1)) as Game;
  const sent = pending && "drops" in pending ? pending.drops[drops.length] : undefined;
  const names = [nameOf(match, 0), nameOf(match, 1)] as const;
  const myTurn = isMyTurn(match);
  // In a challenge, the way on to the player's other games has the room, and the rest are icons.
  const leadsOn = match.kind === "challenge" && you !== null && !needsLink(match);
  const crowded = leadsOn || (you !== null && Boolean(extra));
  const toLobby = match.status === "waiting" && you !== null && (
    <Button kind={myTurn ? "plain" : "primary"} onClick={onLeave}>
      {lobbyLabel(match)}
    </Button>
  );

  const playerAt = (seat: Seat) => ({
    name: names[seat],
    face: <SeatFace match={match} seat={seat} />,
    points: series.points[seat],
    about: (
      <>
        <ReactionBubble match={match} seat={seat} />
        {match.rated && <SeatRating match={match} seat={seat} />}
      </>
    ),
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
      marked={aim}
      onDrop={myTurn && !ended ? drop : undefined}
    />
  );

  const status = <MatchStatus match={match} sent={pending !== null} parts={parts} />;
  // The next game's turn, and its clock, begin while the last game's result is still up.
  const result =
    ended &&
    (series.current ? (
      <GameResult
        key={series.finished.length}
        game={ended}
        series={series}
        names={names}
        viewer={you}
        verdict={status}
      >
        <Button kind="primary" onClick={() => setGamesLeft(series.finished.length)}>
          {(myTurn ? words.playGame : words.toGame)(series.finished.length + 1)}
        </Button>
        {leadsOn && !myTurn && <NextGame match={match} />}
      </GameResult>
    ) : (
      <MatchEnding {...props} game={ended} series={series} />
    ));

  return (
    <>
      <h1 class="unseen">{describeSides(match)}</h1>
      <TableScreen
        table={table}
        result={result}
        status={status}
        actions={
          <>
            {leadsOn ? (
              <NextGame match={match} primary>
                {toLobby || undefined}
              </NextGame>
            ) : (
              toLobby
            )}
            {extra}
            {you !== null && <ResignButton match={match} feed={feed} compact={crowded} />}
            <MatchMenu match={match} compact={crowded} />
            <ReactButton match={match} feed={feed} />
          </>
        }
        left={<MatchFacts match={match} />}
        right={
          <DropLog
            history={historyOf(game)}
            names={names}
            near={sidesOf(match)[0]}
            watching={you === null}
          />
        }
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
        <p class="eyebrow">{match.you === null ? words.watching : describeKind(match)}</p>
        <h2>{matchWords.length(match.best_of ?? 1)}</h2>
      </div>
      {score && <p>{score}</p>}
      <GameScores match={match} />
      <p class="muted">{words.about}</p>
    </>
  );
}

/** Whose turn it is, and the time that is left. */
function MatchStatus({
  match,
  sent,
  parts,
}: Pick<TableProps, "match" | "parts"> & { sent: boolean }) {
  const { MoveClocks, TimeLeft } = parts;
  const clocked = match.status === "playing" && match.move_seconds;
  return (
    <div class="match-status">
      <strong class={isMyTurn(match) ? "my-turn" : "muted"}>{describeStanding(match)}</strong>
      {clocked ? <MoveClocks match={match} sent={sent} /> : <TimeLeft match={match} />}
    </div>
  );
}
