import { pastTurns } from "../../../games/four-throws/history/turns";
import { tableGames } from "../../../games/four-throws/saves/tableGames";
import { playedTurns } from "../../../games/four-throws/saves/turns";
import { playedGames } from "../../../games/knucklebones/saves/games";
import { type Save, storageProblem } from "../../../lib/saves/save";
import { type Records, SECTIONS } from "../records/sections";

interface Spare {
  readonly save: Save<Records>;
  readonly id: string;
  readonly at: number;
}

/** The older half of what no streak, unlock or star rests on. */
export function spareRecords(): Spare[] {
  const practice = pastTurns(playedTurns.read()).filter(({ turn }) => turn.mode === "practice");
  const spare = [
    ...practice.reverse().map(({ id, at }) => ({ save: playedTurns, id, at })),
    ...[playedGames, tableGames].flatMap((save) =>
      Object.entries<{ at: number; undoes?: string }>(save.read())
        .filter(([, { undoes }]) => !undoes)
        .map(([id, { at }]) => ({ save, id, at })),
    ),
  ] as Spare[];
  return spare.sort((a, b) => a.at - b.at).slice(0, Math.ceil(spare.length / 2));
}

export function namesOf(spare: readonly Spare[]): { section: string; id: string }[] {
  const sections = new Map<Save<Records>, string>(SECTIONS.map(({ save, name }) => [save, name]));
  return spare.map(({ save, id }) => ({ section: sections.get(save) as string, id }));
}

/** Called only once the player has agreed. An account keeps its copies, and sends none again. */
export function makeRoom(spare: readonly Spare[]): void {
  for (const save of new Set(spare.map((each) => each.save))) {
    const ids = new Set(spare.filter((each) => each.save === save).map(({ id }) => id));
    save.update((all) => Object.fromEntries(Object.entries(all).filter(([id]) => !ids.has(id))));
  }
  // What found no room before is still in memory. Writing it again also renews any true warning.
  storageProblem.update((problem) =>
    problem === "short" || problem === "unavailable" ? null : problem,
  );
  for (const { save } of SECTIONS) {
    save.update((all) => (Object.keys(all).length > 0 ? { ...all } : all));
  }
}
