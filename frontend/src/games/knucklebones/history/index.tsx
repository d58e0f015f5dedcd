import { useMemo } from "preact/hooks";
import type { GameHistory, HistoryEntry } from "../../contract";
import { NotJudged, useJudging } from "./judging";
import { kindOfSeries, SeriesEntry } from "./SeriesEntry";
import { gamesOf, type PastSeries, usePastSeries } from "./series";

type Entry = HistoryEntry & { series: PastSeries };

export function entryOf(series: PastSeries): Entry {
  const [kind, { id, at }] = [kindOfSeries(series), series];
  return { key: `${kind}:${id}`, at, kind, series, row: () => <SeriesEntry series={series} /> };
}

export default {
  kinds: ["ladder", "free", "local", "online"],
  useEntries() {
    const series = usePastSeries();
    return useMemo(() => series.map(entryOf), [series]);
  },
  /** Only what is listed gets judged. */
  useListed(listed) {
    const games = useMemo(
      () => listed.flatMap((entry) => ("series" in entry ? gamesOf((entry as Entry).series) : [])),
      [listed],
    );
    const { failed, retry } = useJudging(games);
    return failed && <NotJudged retry={retry} />;
  },
} satisfies GameHistory;
