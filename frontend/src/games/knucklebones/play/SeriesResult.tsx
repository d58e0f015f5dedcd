import type { ComponentChildren, ComponentType } from "preact";
import common from "../../../text/en/common";
import { Button } from "../../../ui/Button";
import { useKeys } from "../../../ui/keys";
import { reviewLink, withNames } from "../review/link";
import { type Game, leader, otherSeat, type Series, scores } from "../rules";
import type { SavedSeries } from "../saves/series";
import table from "../text/en/game";
import words from "../text/en/result";
import { GameResult } from "../view/GameResult";
import { ShareWin } from "../view/ShareWin";
import { MatchScene } from "./MatchScene";
import { begin, ladderMode, type Mode, putResultAway } from "./modes";
import { namesAgainst } from "./narration";

interface Props {
  mode: Mode;
  saved: SavedSeries;
  series: Series;
  LevelLine?: ComponentType;
  Prizes?: ComponentType<{ match: string }>;
  /** A button to offer once the series is over. */
  children: ComponentChildren;
}

/** The latest game's result, or the scene that ends a ladder match. */
export function SeriesResult(props: Props) {
  const { mode, saved, series } = props;
  if (mode !== ladderMode || series.current || saved.rival === "local")
    return <LatestGame {...props} />;
  return <MatchScene {...props} rung={saved.rival} />;
}

/** A game's result, with its review and the way on. */
function LatestGame({ mode, saved, series, LevelLine, children }: Props) {
  const { rival, first, names } = saved;
  const game = series.finished.at(-1) as Game;
  const over = !series.current;

  function wayOn(): [label: string, go: () => void] {
    if (!over) return [words.next, () => putResultAway(mode, saved)];
    if (mode.start) return [table.restart.game.action, () => begin(mode, rival)];
    return [words.rematch, () => begin(mode, rival, otherSeat(first))];
  }

  const [label, go] = wayOn();
  const called = namesAgainst(rival, names);
  // A game from a set position counts for nothing, so it is nothing to show.
  const beaten = over && !mode.start && rival !== "local" && leader(scores(game)) === 0 && rival;
  useKeys({ n: over ? go : undefined });
  return (
    <GameResult
      game={game}
      series={series}
      names={called}
      viewer={rival === "local" ? null : 0}
      verdict={over && LevelLine && rival !== "local" && <LevelLine />}
    >
      {beaten && (
        <ShareWin game={game} names={called} viewer={0} rung={beaten} label={common.share} />
      )}
      <Button href={withNames(reviewLink(game, 0, rival, mode.start), { names })}>
        {words.review}
      </Button>
      {over && children}
      <Button kind="primary" onClick={go}>
        {label}
      </Button>
    </GameResult>
  );
}
