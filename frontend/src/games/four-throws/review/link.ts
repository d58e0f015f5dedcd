import type { Turn } from "../rules";

/**
 * The review of a finished turn. The fragment lists the throws, with `h` after each die that was
 * then held: `/review#4h4h4h2-4h4h4h1-4444`.
 */
export function reviewLink({ throws, holds }: Pick<Turn, "throws" | "holds">): string {
  const written = throws.map((roll, n) =>
    roll.map((face, at) => (holds[n]?.includes(at) ? `${face}h` : face)).join(""),
  );
  return `/review#${written.join("-")}`;
}
