import words from "../../../../text/en/sync";

/** Fewer records than this move too quickly for a bar. */
export const MANY = 150;

export function Moving({ done, total }: { done: number; total: number }) {
  return (
    <p class="sync-moving">
      <span translate={false}>{words.moving(done, total)}</span>
      <progress value={done} max={total} aria-label={words.working} />
    </p>
  );
}
