/** A match's points, where a draw is a half: `0`, `½`, `1`, `1½`. */
export function formatHalves(value: number): string {
  return value % 1 ? `${Math.floor(value) || ""}½` : String(value);
}
