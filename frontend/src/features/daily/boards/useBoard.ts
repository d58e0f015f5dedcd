import { namedAccount, onPlayerChange, refreshPlayer, usePlayer } from "../../../account/player";
import type { Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { api } from "../../../net/api";
import { usePages } from "../../../net/boards";
import type { Data, Player } from "../../../net/types";
import { invalidateQueries, type Query, useGet } from "../../../net/useGet";
import type { BoardEntry } from "../../../ui/Leaderboard";
import { attemptState } from "../ranked/attempt";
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
export function useOwnRank(kind: BoardKind, day: Day): Query<Data<typeof ROUTE>> {
  const player = usePlayer();
  const { attempt, spentDay } = useStore(attemptState) ?? {};
  const unscored = day === spentDay || (day === attempt?.day && !attempt.finished);
  const wanted = namedAccount(player) !== null && !(kind === "daily" && unscored);
  const row = wanted && day === attempt?.day ? attempt.rows?.[kind] : undefined;
  const asked = useGet(ROUTE, { path: { span: kind, day } }, wanted && !row);
  const summary = useSummary(day, row !== undefined);
  if (!row) return asked;
  const counts = summary.data?.[kind].counts;
  return { ...summary, data: counts && { ...row, ...standingAt(counts, row.score) } };
}

/** The rows that this page has seen to be its player's, by tag. They outlast a sign-out. */
const owners = new Map<string, Player>();

onPlayerChange((now, before) => {
  for (const [tag, { id }] of owners) if (id === now?.id) owners.set(tag, now);
  // A rename or a deletion changes the public pages too.
  if (namedAccount(before)) invalidateQueries("/boards");
});

export function noteOwnRow(tag: string, player: Player): void {
  owners.set(tag, player);
}

/** A page fetched just after a rename may come from a cache, with the old name. */
export function withLatestName(entry: BoardEntry): BoardEntry {
  const owner = owners.get(entry.tag);
  return owner ? { ...entry, nickname: owner.nickname, avatar: owner.avatar } : entry;
}

/** Asks for the boards again, and for the player, whom another device may have renamed. */
export function refreshBoards(player: Player | null): void {
  owners.clear();
  invalidateQueries("/boards");
  if (player) void refreshPlayer();
}
