import { repeatedName } from "../../../../lib/names";
import { leader } from "../../rules";
import { type SavedSeries, savedSeries } from "../../saves/series";
import { BEST_OF } from "../computer/ladder";
import { begin, type Mode, seriesIn } from "../modes";

type Names = NonNullable<SavedSeries["names"]>;
type Score = NonNullable<SavedSeries["matchesWon"]>;

export const twoPlayersMode: Mode = {
  store: savedSeries.two,
  bestOf: BEST_OF,
  carriedOver: (left) => ({
    names: left.names,
    faceToFace: left.faceToFace,
    matchesWon: runningScore(left),
  }),
};

/**
 * The matches that each has won, this one included once it is over. It is only added to the saved
 * score by the write that replaces it, so no reload or second tab can count it twice.
 */
export function runningScore(saved: SavedSeries): Score {
  const { current, points } = seriesIn(twoPlayersMode, saved);
  const winner = current ? null : leader(points);
  const [first, second] = saved.matchesWon ?? [0, 0];
  return [first + Number(winner === 0), second + Number(winner === 1)];
}

/** Naming a seat that had no name brings nobody new, and nor does a change of case. */
export function isSamePair(before: Names | undefined, after: Names): boolean {
  return (before ?? []).every((name, seat) => !name || repeatedName([name, after[seat] ?? ""]) > 0);
}

export function changePair(change: Pick<SavedSeries, "names" | "faceToFace" | "matchesWon">): void {
  savedSeries.two.update((saved) => saved && { ...saved, ...change });
}

/** A finished match would count again, so it makes way for a new one. */
export function resetScore(): void {
  const saved = savedSeries.two.read();
  if (saved && !seriesIn(twoPlayersMode, saved).current) begin(twoPlayersMode, "local");
  changePair({ matchesWon: [0, 0] });
}

/** New players start from nothing. */
export function rename(names: Names): void {
  if (!isSamePair(savedSeries.two.read()?.names, names)) resetScore();
  changePair({ names });
}
