import * as v from "valibot";
import { keepsHeldDice } from "../../../games/four-throws/rules/checks";
import type { PlayedTurn } from "../../../games/four-throws/saves/turns";
import { isDay } from "../../../lib/days";
import { isDaily } from "../../../lib/streak";
import { type Records, SECTIONS } from "../records/sections";

const FORMAT = "dicehall-statistics";
/** A new section needs no new version: an older Dicehall takes those that it knows. */
const VERSION = 1;
/** The sections of the first release. An export that is older than another lacks that one. */
const ALWAYS_PRESENT = ["turns", "ladder"];

/** Four times what a browser will store, which leaves room for an editor's indentation. */
export const MAX_MEGABYTES = 20;

/** Each section, by its name. */
export type Backup = Record<string, Records>;

export type ImportError =
  | { cause: "tooLarge" | "unreadable" | "empty" | "foreign" | "broken" | "newer" | "noRoom" }
  | { cause: "damagedSave" | "newerSave" }
  | { cause: "damaged"; place: string };

export function isImportError(found: object): found is ImportError {
  return "cause" in found;
}

/** `account` is for the player to read. An import passes over it. */
export function makeExport(backup: Backup, account?: object): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, account, ...backup })}\n`;
}

/** All of the file, or the reason to take none of it. */
export async function readExport(file: Blob): Promise<Backup | ImportError> {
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

function checked(content: Record<string, unknown>): Backup | ImportError {
  const backup: Backup = {};
  for (const { name, save } of SECTIONS) {
    const given = content[name];
    if (given === undefined && !ALWAYS_PRESENT.includes(name)) continue;
    // Valibot would take a list for a record, and its places for ids.
    if (Array.isArray(given)) return { cause: "damaged", place: name };
    const result = v.safeParse(v.object({ [name]: save.schema }), content, { abortEarly: true });
    if (!result.success) return { cause: "damaged", place: v.getDotPath(result.issues[0]) ?? name };
    backup[name] = unparsed(result.output[name] as Records, given);
  }
  const turns = Object.entries(backup.turns as Record<string, PlayedTurn>);
  const impossible = turns.find((entry) => !isPossible(...entry));
  return impossible ? { cause: "damaged", place: `turns.${impossible[0]}` } : backup;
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
