import type { PastTurn } from "../../../games/four-throws/history/turns";
import type { FinishedTableGame } from "../../../games/four-throws/saves/tableGames";
import type { PastSeries } from "../../../games/knucklebones/history/series";
import { isDaily } from "../../../lib/streak";
import type { UncountedPuzzles } from "../../puzzles";

export const KINDS = {
  knucklebones: ["ladder", "free", "local", "online"],
  fourThrows: ["daily", "practice", "online", "table"],
} as const;

export type Game = keyof typeof KINDS;
export type Kind = (typeof KINDS)[Game][number];

/** One line of History. */
export type Entry = { readonly key: string; readonly at: number; game: Game; kind: Kind } & (
  | { readonly series: PastSeries }
  | { readonly turn: PastTurn; readonly uncounted?: true }
  | { readonly puzzles: UncountedPuzzles }
  | { readonly table: FinishedTableGame }
);

export interface Filter {
  readonly game: Game | "all";
  readonly kind: Kind | "all";
}

export function kindOfSeries({ bestOf, opponent }: PastSeries): Kind {
  if (opponent === "local" || opponent === "online") return opponent;
  return bestOf > 1 ? "ladder" : "free";
}

function kindOfTurn({ turn }: PastTurn): Kind {
  if (isDaily(turn)) return "daily";
  return turn.mode === "match" ? "online" : "practice";
}

/** Second goes at a daily, from another device than the one that counts. */
interface Uncounted {
  readonly turns: readonly PastTurn[];
  readonly puzzles: Record<string, UncountedPuzzles>;
}

/** Newest first. */
export function entriesOf(
  series: readonly PastSeries[],
  turns: readonly PastTurn[],
  tables: Record<string, FinishedTableGame>,
  uncounted: Uncounted = { turns: [], puzzles: {} },
): Entry[] {
  const entries: Entry[] = [];
  for (const each of series) {
    const kind = kindOfSeries(each);
    const key = `${kind}:${each.id}`;
    entries.push({ key, at: each.at, game: "knucklebones", kind, series: each });
  }
  for (const turn of turns) {
    entries.push({ key: turn.id, at: turn.at, game: "fourThrows", kind: kindOfTurn(turn), turn });
  }
  for (const [id, table] of Object.entries(tables)) {
    if (table.undoes) continue;
    entries.push({ key: `table:${id}`, at: table.at, game: "fourThrows", kind: "table", table });
  }
  for (const turn of uncounted.turns) {
    const kind = kindOfTurn(turn);
    entries.push({ key: turn.id, at: turn.at, game: "fourThrows", kind, turn, uncounted: true });
  }
  for (const [key, puzzles] of Object.entries(uncounted.puzzles)) {
    entries.push({ key, at: puzzles.at, game: "knucklebones", kind: "daily", puzzles });
  }
  return entries.sort((a, b) => b.at - a.at);
}

export function passes({ game, kind }: Filter, entry: Entry): boolean {
  return (game === "all" || game === entry.game) && (kind === "all" || kind === entry.kind);
}

/** Reads `#knucklebones/ladder`. What it does not know filters nothing. */
export function readFilter(hash: string): Filter {
  const [first, second] = hash.slice(1).split("/");
  const game = (Object.keys(KINDS) as Game[]).find((each) => each === first);
  const kind = game && KINDS[game].find((each) => each === second);
  return { game: game ?? "all", kind: kind ?? "all" };
}

export function filterLink({ game, kind }: Filter): string {
  if (game === "all") return "/history";
  return kind === "all" ? `/history#${game}` : `/history#${game}/${kind}`;
}
