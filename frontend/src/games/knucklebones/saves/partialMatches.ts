// A match is kept as each of its games ends, though a record never changes. So one that goes on is
// kept as a part, `ID/GAMES`, which the next part or the whole match replaces.
import { summarize } from "../rules/summary";
import { type PlayedGame, playedGames } from "./games";
import { ladderResults } from "./ladderResults";

const partsOf = (id: string): string[] => [1, 2, 3, 4].map((games) => `${id}/${games}`);

export const isPart = (id: string): boolean => /\/\d$/.test(id);

/** Whether this is a part of a match that a later record holds more of. */
export function isReplaced(id: string, games: object, ladder: object): boolean {
  if (!isPart(id)) return false;
  const whole = id.slice(0, -2);
  return (
    whole in ladder ||
    [whole, ...partsOf(whole)].some((each) => each in games && (each === whole || each > id))
  );
}

/** Keeps a series as far as its last finished game, or all of it once it has ended. */
export function recordSeries(id: string, played: PlayedGame, onLadder = false): void {
  const summary = summarize(played.bestOf, played.first, played.moves);
  const finished = summary?.games.filter(({ over }) => over) ?? [];
  const kept = playedGames.read();
  const earlier = partsOf(id).filter((part) => part in kept);
  const known = kept[earlier.at(-1) ?? ""]?.ends;
  const ends = finished.map((_, n) => known?.[n] ?? played.at);

  if (summary?.over || played.ending) {
    const { bestOf: _, seat: __, opponent, ...rest } = played;
    const dates = known && { ends };
    if (!onLadder || opponent === "local" || opponent === "online")
      playedGames.add(id, { ...played, ...dates });
    else ladderResults.add(id, { opponent, ...rest, ...dates });
  } else if (ends.length > (known?.length ?? 0) && !(id in kept)) {
    const moves = finished.map((game) => game.moves).join("");
    playedGames.add(`${id}/${ends.length}`, { ...played, moves, ends, ending: "abandoned" });
  }

  for (const part of earlier) {
    if (ladderResults.isStored() && isReplaced(part, playedGames.read(), ladderResults.read())) {
      playedGames.update(({ [part]: _, ...others }) => others);
    }
  }
}
