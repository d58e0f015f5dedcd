import type { Owner } from "../../../lib/owner";
import type { Progress } from "./merge";
import { SECTIONS } from "./sections";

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
