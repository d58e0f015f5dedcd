import * as v from "valibot";
import { keepsHeldDice } from "../../../games/four-throws/rules/checks";
import type { PlayedTurn } from "../../../games/four-throws/saves/turns";
import { isDay } from "../../../lib/days";
import { hasRoomFor } from "../../../lib/saves/freeSpace";
import { owner } from "../../../lib/saves/owner";
import { type Save, storageProblem } from "../../../lib/saves/save";
import { isDaily } from "../../../lib/streak";
import { merge } from "../records/merge";
import { type Progress, progressOf, type Records, SECTIONS, store } from "../records/sections";
import { ALWAYS_PRESENT, FORMAT, makeExport, VERSION } from "./format";

/** Four times what a browser will store, which leaves room for an editor's indentation. */
export const MAX_MEGABYTES = 20;

export type ImportError =
  | { cause: "tooLarge" | "unreadable" | "empty" | "foreign" | "broken" | "newer" | "noRoom" }
  | { cause: "damagedSave" | "newerSave" }
  | { cause: "damaged"; place: string };

export function isImportError(found: object): found is ImportError {
  return "cause" in found;
}

/** All of the file, or the reason to take none of it. */
export async function readExport(file: Blob): Promise<Progress | ImportError> {
  if (file.size > MAX_MEGABYTES * 1e6) return { cause: "tooLarge" };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { cause: "unreadable" };
  const text = decodeText(new Uint8Array(bytes)).trim();
  if (!text) return { cause: "empty" };

  const content = parseJson(text);
  if (content === undefined) return { cause: text.includes(FORMAT) ? "broken" : "foreign" };
  if (content?.format !== FORMAT) return { cause: "foreign" };
  if (Number(content.version) > VERSION) return { cause: "newer" };
  if (content.version !== VERSION) return { cause: "damaged", place: "version" };
  return checked(content);
}

function parseJson(text: string): Record<string, unknown> | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function checked(content: Record<string, unknown>): Progress | ImportError {
  const progress: Progress = {};
  for (const { name, save } of SECTIONS) {
    const given = content[name];
    if (given === undefined && !ALWAYS_PRESENT.includes(name)) continue;
    // Valibot would take a list for a record, and its places for ids.
    if (Array.isArray(given)) return { cause: "damaged", place: name };
    const result = v.safeParse(v.object({ [name]: save.schema }), content, { abortEarly: true });
    if (!result.success) return { cause: "damaged", place: v.getDotPath(result.issues[0]) ?? name };
    progress[name] = unparsed(result.output[name] as Records, given);
  }
  const turns = Object.entries(progress.turns as Record<string, PlayedTurn>);
  const impossible = turns.find((entry) => !isPossible(...entry));
  return impossible ? { cause: "damaged", place: `turns.${impossible[0]}` } : progress;
}

/** The checked entries as the file has them, since parsing drops a newer version's fields. */
function unparsed<Part extends object>(parsed: Part, given: unknown): Part {
  const entries = Object.entries(given as Part).filter(
    ([id]) => Object.hasOwn(parsed, id) && !(id in {}),
  );
  return Object.fromEntries(entries) as Part;
}

/** A daily under another day's key would count twice, and held dice never change. */
function isPossible(key: string, turn: PlayedTurn): boolean {
  const { mode, day } = turn;
  const filedRight = isDaily(turn) ? key === `${mode}:${day}` : key.startsWith(`${mode}:`);
  return isDay(day) && filedRight && keepsHeldDice(turn);
}

/** Reads a file as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  return new TextDecoder().decode(bytes);
}

export interface Added {
  turns: number;
  matches: number;
  /** Other goes at a daily that has one here already. */
  uncounted: number;
  others: number;
}

/** Room for the key and the envelope of each save that an import may begin. */
const ENVELOPES = " ".repeat(80 * SECTIONS.length);

export const sizeOf = (records: object = {}): number => Object.keys(records).length;

export function onThisDevice(): Progress {
  return progressOf(owner.read());
}

/**
 * Merges the file in, or changes nothing. A save that cannot be read would take the
 * news in memory alone, so it has to be replaced first, and only the player can allow that.
 */
export function importProgress(progress: Progress, replaceDamage = false): Added | ImportError {
  const own = onThisDevice();
  const merged = merge(own, progress, "own");
  const news = Object.fromEntries(
    SECTIONS.map(({ name }) => {
      const added = Object.entries(merged[name] ?? {}).filter(([id]) => !own[name]?.[id]);
      return [name, Object.fromEntries(added)];
    }),
  );
  const changes = SECTIONS.map(({ name, save }) => {
    const records = news[name] ?? {};
    const clashes = save.unreadableKeys().filter((id) => Object.hasOwn(records, id));
    return { save, records, clashes };
  }).filter(({ records }) => sizeOf(records) > 0);
  const damaged = changes.filter(({ save, clashes }) => save.fault() || clashes.length > 0);

  if (damaged.some(({ save }) => save.fault() === "newer")) return { cause: "newerSave" };
  if (damaged.length > 0 && !replaceDamage) return { cause: "damagedSave" };
  if (changes.length > 0 && !hasRoomFor(makeExport(news) + ENVELOPES)) return { cause: "noRoom" };
  for (const { save, clashes } of damaged) discardDamage(save, clashes);
  store(owner.read(), merge(onThisDevice(), progress, "own"));

  const [turns, matches] = [sizeOf(news.turns), sizeOf(news.ladder)];
  const all = changes.reduce((sum, { records }) => sum + sizeOf(records), 0);
  const uncounted = sizeOf(news.uncountedTurns) + sizeOf(news.uncountedPuzzles);
  return { turns, matches, uncounted, others: all - turns - matches - uncounted };
}

/** Throws away a save that cannot be read at all, or else these of its entries. */
function discardDamage(save: Save<object>, keys: readonly string[]): void {
  if (save.fault() === "unreadable") {
    const inMemory = save.read();
    localStorage.removeItem(save.key());
    save.update(() => ({ ...inMemory }));
  } else {
    const envelope = JSON.parse(localStorage.getItem(save.key()) as string);
    for (const key of keys) delete envelope.data[key];
    localStorage.setItem(save.key(), JSON.stringify(envelope));
  }
  storageProblem.update((problem) => (problem === "unreadable" ? null : problem));
}
