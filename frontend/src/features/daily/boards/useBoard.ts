import { namedAccount, usePlayer } from "../../../account/player";
import type { Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { api } from "../../../net/api";
import { usePages } from "../../../net/boards";
import type { Data } from "../../../net/types";
import { type Getting, useGet } from "../../../net/useGet";
import { progress } from "../ranked/progress";
import { standingAt } from "./standing";

/** The top and the counts of both of a day's boards. All who show them share one request. */
export function useSummary(day: Day, wanted = true) {
  return useGet("GET /boards/summary/{day}", { path: { day } }, wanted);
}

export function useBoard(kind: BoardKind, day: Day) {
  const summary = useSummary(day);
  const board = usePages({ ...summary, data: summary.data?.[kind] }, (query) =>
    api("GET /boards/{span}/{day}", { path: { span: kind, day }, query }),
  );
  return { ...board, entries: board.pages.flatMap((page) => page.entries) };
}

export const BOARD_KINDS = ["daily", "week"] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

const ROUTE = "GET /boards/{span}/{day}/me";

/**
 * The player's place on a board. The answer to a finish names their rows, which the public summary
 * ranks. Otherwise the server is asked, unless they cannot have a place.
 */
export function useOwnRank(kind: BoardKind, day: Day): Getting<Data<typeof ROUTE>> {
  const player = usePlayer();
  const { attempt, spentDay } = useStore(progress) ?? {};
  const unscored = day === spentDay || (day === attempt?.day && !attempt.finished);
  const wanted = namedAccount(player) !== null && !(kind === "daily" && unscored);
  const row = wanted && day === attempt?.day ? attempt.rows?.[kind] : undefined;
  const asked = useGet(ROUTE, { path: { span: kind, day } }, wanted && !row);
  const summary = useSummary(day, row !== undefined);
  if (!row) return asked;
  const counts = summary.data?.[kind].counts;
  return { ...summary, data: counts && { ...row, ...standingAt(counts, row.score) } };
}
