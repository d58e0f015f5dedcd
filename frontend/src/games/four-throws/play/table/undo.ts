import { MAX_THROWS } from "../../rules";
import { type TableGame, withoutLastTurn, withTurn } from "./game";

/** The game before its last step, or `null`. On screen only a bank comes back, never a throw. */
export function undo(game: TableGame): TableGame | null {
  const last = game.turns.at(-1);
  if (!last) return null;
  if (game.dice === "real") return withoutLastTurn(game);
  const tieBreak = game.turns.length > game.rounds * game.names.length;
  if (!last.finished || last.throws.length === MAX_THROWS || tieBreak) return null;
  return withTurn(withoutLastTurn(game), { ...last, finished: false });
}
