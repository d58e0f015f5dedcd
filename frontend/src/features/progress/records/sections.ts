import { GAMES } from "../../../games/list";
import type { Owner } from "../../../lib/saves/owner";
import type { RecordSave } from "../../../lib/saves/recordSave";
import { choices } from "../../collection";
import { puzzleDays, uncountedPuzzles } from "../../puzzles";
import { retries } from "./saves";

/** Records that never change, by their ids. */
export type Records = Record<string, unknown>;

const saves: Record<string, RecordSave<unknown>> = Object.assign(
  {},
  ...Object.values(GAMES).map((card) => card.records),
  { puzzles: puzzleDays, uncountedPuzzles, retries, looks: choices },
);

/**
 * All of a player's progress, which is exported, imported and synced. A section's `name` is its
 * field in an export, and its name on the server.
 */
export const SECTIONS = Object.entries(saves).map(([name, save]) => ({ name, save }));

/** The names of the saves that make up a person's set. Any other belongs to the device. */
export const OWN_SAVES = [
  ...SECTIONS.map(({ save }) => save.name),
  "casual",
  "ranked-begun",
  "practice",
  "table",
  "knucklebones",
  "knucklebones-two",
  "knucklebones-free",
  "puzzles-begun",
  "puzzles-sent",
  "matches",
  "spent",
  "collection",
  "link",
];

export function progressOf(whose: Owner): Progress {
  return Object.fromEntries(SECTIONS.map(({ name, save }) => [name, save.of(whose).read()]));
}

export function isAllStored(whose: Owner): boolean {
  return SECTIONS.every(({ save }) => save.of(whose).isStored());
}

/**
 * Writes the sections that have changed, and stops at one that the storage refuses. What has given
 * way goes first, so that no moment is without it.
 */
export function store(whose: Owner, progress: Progress): boolean {
  const isApart = ({ name }: { name: string }) => Number(name.startsWith("uncounted"));
  return SECTIONS.toSorted((a, b) => isApart(b) - isApart(a)).every(({ name, save }) => {
    const [own, records] = [save.of(whose), progress[name]];
    if (!records || records === own.read()) return true;
    own.update(() => records);
    return own.isStored();
  });
}

/** Each section, by its name. */
export type Progress = Record<string, Records>;
