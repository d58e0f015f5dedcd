import type { GameHistory, HistoryEntry, HistoryKind } from "../../../games/contract";
import { byGame, GAME_NAMES, type GameName } from "../../../games/list";

export const HISTORIES = byGame(
  import.meta.glob<GameHistory>("../../../games/*/history/index.tsx", {
    eager: true,
    import: "default",
  }),
);

/** The daily puzzles are a feature of their own, and are listed under their game. */
export const PUZZLES_GAME: GameName = "knucklebones";

export function kindsOf(game: GameName): readonly HistoryKind[] {
  const { kinds } = HISTORIES[game];
  return game === PUZZLES_GAME ? [...kinds, "puzzles"] : kinds;
}

export interface Filter {
  readonly game: GameName | "all";
  readonly kind: HistoryKind | "all";
}

/** The entries that pass the filter, newest first. `lists` are in the order of `GAME_NAMES`. */
export function filtered(
  lists: (readonly HistoryEntry[])[],
  { game, kind }: Filter,
): HistoryEntry[] {
  return lists
    .flatMap((list, at) => (game === "all" || game === GAME_NAMES[at] ? list : []))
    .filter((entry) => kind === "all" || kind === entry.kind)
    .sort((a, b) => b.at - a.at);
}

const fragmentOf = (game: GameName): string => HISTORIES[game].fragment ?? game;

/** Reads `#knucklebones/ladder`. What it does not know filters nothing. */
export function readFilter(hash: string): Filter {
  const [first, second] = hash.slice(1).split("/");
  const game = GAME_NAMES.find((each) => fragmentOf(each) === first);
  const kind = game && kindsOf(game).find((each) => each === second);
  return { game: game ?? "all", kind: kind ?? "all" };
}

export function filterLink({ game, kind }: Filter): string {
  if (game === "all") return "/history";
  return `/history#${fragmentOf(game)}${kind === "all" ? "" : `/${kind}`}`;
}
