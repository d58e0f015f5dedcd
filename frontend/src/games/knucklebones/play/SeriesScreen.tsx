import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lastPlayer } from "../../../lib/saves/player";
import { useStore } from "../../../lib/store";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { useKeys } from "../../../ui/keys";
import { lazy } from "../../../ui/lazy";
import { settings } from "../../../ui/settings";
import { type BySeat, type ColumnIndex, positionOf, toMove } from "../rules";
import type { SavedSeries } from "../saves/series";
import words from "../text/en/game";
import { opponentPlayer } from "../view/opponentPlayer";
import { Table } from "../view/Table";
import { TableScreen } from "../view/TableScreen";
import { DropLog } from "./DropLog";
import { ConfirmNewSeries, LadderPanel } from "./Ladder";
import { begin, dropDie, isUnderWay, ladderMode, type Mode, noteHint } from "./modes";
import { moodOf, namesAgainst, statusOf } from "./narration";
import { Sections } from "./Sections";
import { SeriesButtons } from "./SeriesButtons";
import { Talk } from "./talk/Talk";
import { useHint } from "./useHint";
import { useOpponent } from "./useOpponent";
import { type Sitting, useSitting } from "./useSitting";

const OpponentsDialog = lazy(async () => (await import("./OpponentsDialog")).OpponentsDialog);
const Avatar = lazy(async () => (await import("../../../ui/Avatar")).Avatar);
const loadResult = async () => (await import("./SeriesResult")).SeriesResult;
const SeriesResult = lazy(loadResult);

export interface OppositeProps {
  sitting: Sitting;
  status: string;
  /** Once play has begun, the shortest phones put their tabs away. */
  begun: boolean;
}

interface Props {
  mode: Mode;
  rival: SavedSeries["rival"];
  /** Whether a link led here, which promises a game and not an old result. */
  byLink?: boolean;
  /** Says whom the player plays like. Left out where a game counts for nothing. */
  LevelLine?: ComponentType;
  /** Shows what a match has earned. Only the ladder has it. */
  Prizes?: ComponentType<{ match: string }>;
  /** A button to take the place of Opponents, such as one back to where a position came from. */
  elsewhere?: ComponentChildren;
  /** A word or two under each of two players' names. */
  tags?: BySeat<string>;
  /** Tells a player across the device what is happening, in the place of the links. */
  Opposite?: ComponentType<OppositeProps>;
}

/** A series at this device, against the computer or between two players. */
export function SeriesScreen({ mode, LevelLine, tags, Opposite, ...props }: Props) {
  const sitting = useSitting(mode, props.rival, props.byLink);
  const { saved, series, resting, game, history, wellIn } = sitting;
  const { rival, die } = saved;
  const names = namesAgainst(rival, saved.names);
  const { talk } = useStore(settings);
  const { player } = useStore(lastPlayer);
  const [dialog, setDialog] = useState<"lobby" | "restart" | null>(null);
  const [begun, setBegun] = useState(false);

  const key = `${saved.id} ${saved.moves}`;
  const position = resting ? null : positionOf(game, die);
  const computer = rival !== "local" && toMove(game) === 1 ? rival : null;
  const onDrop = (column: ColumnIndex) => dropDie(mode, saved, column);
  const opponent = useOpponent(
    position && computer && !dialog
      ? { key, question: { opponent: computer, position }, onDrop }
      : null,
  );
  const choosing = computer ? null : position;
  const [hint, askForHint] = useHint(key, choosing, () => noteHint(mode, saved));

  // The result is fetched well before the end, so that it neither waits nor needs the network.
  useEffect(() => {
    if (wellIn) loadResult().catch(() => {});
  }, [wellIn]);

  function onChoose(column: ColumnIndex): void {
    setBegun(true);
    onDrop(column);
  }

  const kind = mode.bestOf > 1 ? "match" : "game";
  const closeDialog = () => setDialog(null);
  const askToRestart = isUnderWay(mode, saved) ? () => setDialog("restart") : undefined;
  const onHint = choosing ? askForHint : undefined;
  useKeys({ h: onHint, n: askToRestart });

  function restart(): void {
    closeDialog();
    begin(mode, rival);
  }

  const status = opponent.retry
    ? words.status.failed
    : (hint?.text ?? statusOf(saved, series, mode));
  const face = rival !== "local" && player?.avatar ? <Avatar {...player} /> : null;
  const far =
    rival === "local"
      ? { name: names[1], tag: tags?.[1] }
      : {
          ...opponentPlayer(rival, moodOf(game, history.at(-1))),
          speech: talk && <Talk key={saved.id + rival} rung={rival} sitting={sitting} />,
        };
  const ladder = { playing: mode.start ? null : rival, free: kind === "game" && !mode.start };

  const elsewhere = props.elsewhere || (
    <Button icon={resting ? undefined : icons.friends} onClick={() => setDialog("lobby")}>
      {words.opponents}
    </Button>
  );
  return (
    <>
      <TableScreen
        table={
          <Table
            game={game}
            die={die}
            players={[
              { name: names[0], face, tag: tags?.[0], points: series.points[0] },
              { ...far, points: series.points[1] },
            ]}
            bestOf={series.bestOf}
            onDrop={choosing ? onChoose : undefined}
            marked={opponent.aim}
            best={hint?.column}
            labels={hint?.chances}
            pointed={hint?.pointed}
          />
        }
        status={
          <>
            <span>{status}</span>
            {!saved.moves && !mode.start && !hint && <b>{words.status.aim}</b>}
          </>
        }
        actions={
          <SeriesButtons
            restart={mode.start || saved.moves ? words.restart[kind].action : null}
            onHint={onHint}
            onRetry={opponent.retry}
            onRestart={askToRestart}
          >
            {elsewhere}
          </SeriesButtons>
        }
        result={
          resting && (
            <SeriesResult
              key={key}
              mode={mode}
              saved={saved}
              series={series}
              LevelLine={LevelLine}
              Prizes={props.Prizes}
            >
              {elsewhere}
            </SeriesResult>
          )
        }
        links={
          Opposite ? (
            <Opposite sitting={sitting} status={status} begun={begun || resting} />
          ) : (
            <Sections atLadder={mode === ladderMode} begun={begun || resting} />
          )
        }
        left={<LadderPanel {...ladder} />}
        right={<DropLog history={history} names={names} rank={tags ? undefined : far.tag} />}
      />
      {dialog === "lobby" && <OpponentsDialog {...ladder} onClose={closeDialog} />}
      {dialog === "restart" && (
        <ConfirmNewSeries kind={kind} onConfirm={restart} onClose={closeDialog} />
      )}
    </>
  );
}
