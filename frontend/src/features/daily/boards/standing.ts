/** Each score on a board, and how many players have it. */
export type Counts = readonly (readonly [score: number, players: number])[];

/** A crowded board's counts come from a cache, and may not hold the player's new score yet. */
export function countsWith(counts: Counts, score: number): Counts {
  return counts.some(([each]) => each === score) ? counts : [...counts, [score, 1]];
}

export function playersWhere(counts: Counts, wanted: (score: number) => boolean): number {
  return counts.reduce((sum, [score, players]) => sum + (wanted(score) ? players : 0), 0);
}

/** The place of a score, as the server's own route would give it from these counts. */
export function standingAt(counts: Counts, score: number) {
  return {
    rank: 1 + playersWhere(counts, (each) => each > score),
    players: playersWhere(countsWith(counts, score), () => true),
  };
}
