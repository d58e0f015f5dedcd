import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useStore } from "../../../lib/store";
import common from "../../../text/en/common";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { useKeys } from "../../../ui/keys";
import { lazy } from "../../../ui/lazy";
import { type ColumnIndex, type Game, positionOf, toMove } from "../rules";
import type { SavedSeries } from "../saves/series";
import words from "../text/en/game";
import { Portrait } from "../view/Portrait";
import { Table } from "../view/Table";
import { TableScreen } from "../view/TableScreen";
import { DropLog } from "./DropLog";
import { ConfirmNewSeries, LadderPanel } from "./Ladder";
import { TUTORIAL_LINK } from "./link";
import {
  begin,
  dropDie,
  isUnderWay,
  ladderMode,
  type Mode,
  newSavedSeries,
  noteHint,
  seriesIn,
} from "./modes";
import { historyOf, moodOf, namesAgainst, statusOf } from "./narration";
import { Sections } from "./Sections";
import { useHint } from "./useHint";
import { useOpponent } from "./useOpponent";

const OpponentsDialog = lazy(async () => (await import("./OpponentsDialog")).OpponentsDialog);
const loadResult = async () => (await import("./SeriesResult")).SeriesResult;
const SeriesResult = lazy(loadResult);

/** The series kept in a mode. Where there is none, one against `rival` begins at once. */
function useSavedSeries(mode: Mode, rival: SavedSeries["rival"]): SavedSeries {
  const stored = useStore(mode.store);
  const saved = useMemo(() => stored ?? newSavedSeries(mode, rival), [stored]);
  useLayoutEffect(() => {
    if (!stored) mode.store.update((current) => current ?? saved);
  }, [saved]);
  return saved;
}

interface Props {
  mode: Mode;
  rival: SavedSeries["rival"];
  /** Says whom the player plays like. Left out where a game counts for nothing. */
  LevelLine?: ComponentType;
  /** Shows what a match has earned. Only the ladder has it. */
  Prizes?: ComponentType<{ match: string }>;
  /** A button back to where a position came from. It takes the place of Opponents. */
  back?: ComponentChildren;
}

/** A series at this device, against the computer or between two players. */
export function SeriesScreen({ mode, LevelLine, back, ...props }: Props) {
  const saved = useSavedSeries(mode, props.rival);
  const { rival, die } = saved;
  const [dialog, setDialog] = useState<"lobby" | "restart" | null>(null);
  const [begun, setBegun] = useState(false);

  const series = seriesIn(mode, saved);
  const resting = !series.current || saved.seen < series.finished.length;
  const game = (resting ? series.finished.at(-1) : series.current) as Game;
  const history = historyOf(game, mode.start);
  const names = namesAgainst(rival);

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
  const wellIn = history.length > 3;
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

  const face = rival !== "local" && <Portrait rung={rival} mood={moodOf(game, history.at(-1))} />;
  const ladder = { playing: mode.start ? null : rival, free: kind === "game" && !mode.start };

  const elsewhere = back || (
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
              { name: names[0], points: series.points[0] },
              { name: names[1], points: series.points[1], face: face || undefined },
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
            <span>
              {opponent.retry ? words.status.failed : (hint?.text ?? statusOf(saved, series, mode))}
            </span>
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
        links={<Sections atLadder={mode === ladderMode} begun={begun || resting} />}
        left={<LadderPanel {...ladder} />}
        right={<DropLog history={history} names={names} />}
      />
      {dialog === "lobby" && <OpponentsDialog {...ladder} onClose={closeDialog} />}
      {dialog === "restart" && (
        <ConfirmNewSeries kind={kind} onConfirm={restart} onClose={closeDialog} />
      )}
    </>
  );
}

interface SeriesButtonsProps {
  /** What beginning again is called. Before the first drop, the tutorial is offered in its place. */
  restart: string | null;
  onHint?: () => void;
  /** Present when the opponent could not be loaded. */
  onRetry?: () => void;
  onRestart?: () => void;
  /** The way to somewhere else. */
  children: ComponentChildren;
}

/** The buttons by the board while a game is in play. */
function SeriesButtons({ restart, onHint, onRetry, onRestart, children }: SeriesButtonsProps) {
  return (
    <>
      {onRetry ? (
        <Button kind="primary" onClick={onRetry}>
          {common.retry}
        </Button>
      ) : (
        <Button icon={icons.hint} shortcut="H" disabled={!onHint} onClick={onHint}>
          {words.hint}
        </Button>
      )}
      {restart ? (
        <Button shortcut="N" disabled={!onRestart} onClick={onRestart}>
          {restart}
        </Button>
      ) : (
        <Button href={TUTORIAL_LINK}>{words.learn}</Button>
      )}
      {children}
    </>
  );
}
