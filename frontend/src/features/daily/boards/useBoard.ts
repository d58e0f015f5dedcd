import type { Day } from "../../../lib/days";
import { api } from "../../../net/api";
import { usePages } from "../../../net/usePages";
import type { BoardKind } from "./useOwnRank";
import { useSummary } from "./useSummary";

export function useBoard(kind: BoardKind, day: Day) {
  const summary = useSummary(day);
  const board = usePages({ ...summary, data: summary.data?.[kind] }, (query) =>
    api("GET /boards/{span}/{day}", { path: { span: kind, day }, query }),
  );
  return { ...board, entries: board.pages.flatMap((page) => page.entries) };
}
