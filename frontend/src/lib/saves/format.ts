import { type GenericSchema, is } from "valibot";

type Fields = Record<string, unknown>;

/** How one save is written down. */
export interface Format<T> {
  /** Checks the data and never transforms it, so fields that it does not name pass through. */
  schema: GenericSchema<unknown, T>;
  initial: T;
  /** One step from each earlier version to the next, oldest first. With none, this is version 1. */
  upgrades?: readonly ((data: never) => unknown)[];
  /** Each key stands alone: one that is missing or unreadable spoils none of the others. */
  perEntry?: boolean;
  /** Checks one such entry as `schema` would, which would also make a copy of thousands. */
  isEntry?(key: string, entry: unknown): boolean;
}

/** A save's value, and what must be written back with it. */
export interface Parsed<T> {
  value: T;
  envelope?: Fields;
  /** The entries of a `perEntry` save that this version cannot read. */
  setAside?: Fields;
}

export function parseSave<T>(format: Format<T>, text: string): Parsed<T> | "newer" | "unreadable" {
  const { schema, initial, upgrades = [], perEntry } = format;
  try {
    const { version, data: stored, ...envelope } = JSON.parse(text);
    if (!Number.isInteger(version) || version < 1) return "unreadable";
    if (version > upgrades.length + 1) return "newer";
    const data = upgrades.slice(version - 1).reduce((old, step) => step(old as never), stored);
    if (!perEntry) return is(schema, data) ? { value: data as T, envelope } : "unreadable";
    if (Object.getPrototypeOf(data) !== Object.prototype) return "unreadable";

    const { isEntry = (key, entry) => is(schema, { ...initial, [key]: entry }) } = format;
    const [value, setAside] = [{ ...initial } as Fields, {} as Fields];
    for (const key in data as Fields) {
      const entry = (data as Fields)[key];
      // Valibot passes over keys such as `constructor` without checking their values.
      const unchecked = key in {} || key === "prototype";
      (!unchecked && isEntry(key, entry) ? value : setAside)[key] = entry;
    }
    return { value: value as T, envelope, setAside };
  } catch {
    return "unreadable";
  }
}

/** What was set aside stays, unless the player has changed the default that stood in for it. */
export function withValue<T>({ initial }: Format<T>, opened: Parsed<T>, value: T): Parsed<T> {
  const [before, after] = [opened.value as Fields, value as Fields];
  const stays = ([key]: [string, unknown]) =>
    !(key in (initial as Fields)) || before[key] === after[key];
  const setAside =
    opened.setAside && Object.fromEntries(Object.entries(opened.setAside).filter(stays));
  return { ...opened, value, setAside };
}

export function serializeSave<T>({ upgrades = [] }: Format<T>, opened: Parsed<T>): string {
  const { value, envelope, setAside } = opened;
  const data = setAside ? { ...value, ...setAside } : value;
  return JSON.stringify({ ...envelope, version: upgrades.length + 1, data });
}
