export const MAX_NAME_LENGTH = 20;

export const tidyName = (typed: string): string => typed.trim().replace(/\s+/g, " ");

/** The place of the first name that repeats an earlier one, whatever its case, or -1. */
export function repeatedName(names: readonly string[]): number {
  const plain = names.map((name) => name.normalize("NFKC").toLowerCase());
  return plain.findIndex((name, n) => plain.indexOf(name) < n);
}
