// Moving games between sets. Each is stored in its new place before it leaves the old one.

import * as v from "valibot";
import { hasRoomFor } from "../../../lib/saves/freeSpace";
import type { Owner } from "../../../lib/saves/owner";
import { createRecordSave } from "../../../lib/saves/recordSave";
import { merge } from "../records/merge";
import { isAllStored, progressOf, SECTIONS, store } from "../records/sections";
import { bySection } from "./entries";
import { type GameInPlay, gameInTheWay, putOnTable } from "./gamesInPlay";
import type { LogRecord } from "./saves/logState";

/** Each batch rewrites whole saves, so smaller ones would take minutes. */
const SMALLEST_BATCH = 50;
/** Room for the keys and envelopes of the saves that a move may begin. */
const ENVELOPES = " ".repeat(100 * SECTIONS.length);

/** Goes in batches where there is no room for a second copy of all. Says whether all have moved. */
export function moveEntries(
  entries: readonly LogRecord[],
  to: Owner,
  remove: (moved: readonly LogRecord[]) => void,
): boolean {
  const saves = SECTIONS.map(({ name, save }) => ({ name, save: save.of(to) }));
  const damaged = bySection(
    saves.flatMap(({ name, save }) =>
      save.unreadableKeys().map((id) => ({ section: name, id, value: true })),
    ),
  );
  let rest = entries.filter(({ section, id }) => !damaged[section]?.[id]);
  const all = rest.length === entries.length;
  for (let size = rest.length; rest.length > 0; ) {
    const batch = rest.slice(0, size);
    if (!hasRoomFor(JSON.stringify(batch) + ENVELOPES)) {
      if (size <= SMALLEST_BATCH) return false;
      size = Math.ceil(size / 2);
      continue;
    }
    const stored = store(to, merge(progressOf(to), bySection(batch), "own"));
    if (!stored || !isAllStored(to)) return false;
    remove(batch);
    rest = rest.slice(size);
  }
  return all;
}

export function removeEntries(entries: readonly LogRecord[], from: Owner): void {
  const gone = bySection(entries);
  for (const { name, save } of SECTIONS) {
    const ids = gone[name];
    if (!ids) continue;
    save
      .of(from)
      .update((all) =>
        Object.fromEntries(Object.entries(all).filter(([id]) => !Object.hasOwn(ids, id))),
      );
  }
}

/** Says whether the game may now leave its old table. One that has ended is in a record anyway. */
export function copyToTable(game: GameInPlay, to: Owner): boolean {
  const other = gameInTheWay(game, to);
  if (other) return game.over || JSON.stringify(other.value) === JSON.stringify(game.value);
  return hasRoomFor(JSON.stringify(game.value) + ENVELOPES) && putOnTable(game, to);
}

const notesIn = (name: string) => createRecordSave(name, v.looseObject({}), { lasting: false });

/** Saves of notes that go with games, opened without regard to what the notes say. */
export const NOTES = {
  matches: notesIn("matches"),
  "puzzles-begun": notesIn("puzzles-begun"),
  "puzzles-sent": notesIn("puzzles-sent"),
};

/** Moves those that `wanted` picks. Where both sets have a note, the new owner's stands. */
export function moveNotes(
  name: keyof typeof NOTES,
  from: Owner,
  to: Owner,
  wanted = (_id: string) => true,
): void {
  const [source, target] = [NOTES[name].of(from), NOTES[name].of(to)];
  const all = Object.entries(source.read());
  const moving = all.filter(([id]) => wanted(id));
  if (moving.length === 0 || !hasRoomFor(JSON.stringify(moving) + ENVELOPES)) return;
  target.update((own) => ({ ...Object.fromEntries(moving), ...own }));
  if (target.isStored()) source.update(() => Object.fromEntries(all.filter(([id]) => !wanted(id))));
}
