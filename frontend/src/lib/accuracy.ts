/**
 * How well someone chose, from 0 to 1. It is 1 if no choice cost anything, and falls as the mean
 * cost of a choice grows. Each game names the mean cost, in its own unit, that rates one half.
 */
export function accuracyAt(meanCost: number, halfAt: number): number {
  return halfAt / (halfAt + meanCost);
}

/** An accuracy as it is shown. It is rounded down, so that only perfect play reads 100%. */
export function wholePercent(accuracy: number): number {
  return Math.floor(100 * accuracy);
}
