import { useLayoutEffect, useMemo } from "preact/hooks";
import { isArriving } from "../../../lib/historyState";
import { useStore } from "../../../lib/store";
import type { Game, Series } from "../rules";
import type { SavedSeries } from "../saves/series";
import { isResting, leaveResult, type Mode, newSavedSeries, seriesIn } from "./modes";
import { historyOf, type PastDrop } from "./narration";

/** A saved series, as it stands on the table. */
export interface Sitting {
  readonly saved: SavedSeries;
  readonly series: Series;
  /** Whether a result is up. The game is then the one that has just ended. */
  readonly resting: boolean;
  readonly game: Game;
  readonly history: PastDrop[];
  /** Whether the first moves are behind, so that what comes later may be fetched. */
  readonly wellIn: boolean;
}

/**
 * The series kept in a mode. Where there is none, one against `rival` begins at once.
 * Coming `byLink` passes over an old result, to which a reload and Back still return.
 */
export function useSitting(mode: Mode, rival: SavedSeries["rival"], byLink?: boolean): Sitting {
  useMemo(() => {
    if (isArriving() && byLink) leaveResult(mode, rival);
  }, []);
  const stored = useStore(mode.store);
  const saved = useMemo(() => stored ?? newSavedSeries(mode, rival), [stored]);
  useLayoutEffect(() => {
    if (!stored) mode.store.update((current) => current ?? saved);
  }, [saved]);

  const series = seriesIn(mode, saved);
  const resting = isResting(saved, series);
  const game = (resting ? series.finished.at(-1) : series.current) as Game;
  const history = historyOf(game, mode.start);
  return { saved, series, resting, game, history, wellIn: history.length > 3 };
}
