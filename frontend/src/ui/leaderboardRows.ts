export interface Entry {
  rank: number;
  nickname: string | null;
  score: number;
  /** Tells rows apart. A nickname cannot: it changes, and may pass to someone else. */
  tag: string;
}

export interface Row extends Entry {
  own?: boolean;
  /** Set on the player's row when other rows, not yet fetched, come before it. */
  apart?: boolean;
}

/**
 * The top of a board with the player's row in its place. The public page is cached, so it may lack
 * their new score or name. Their own rank never is, and wins.
 */
export function rowsWithOwn(top: readonly Entry[], complete: boolean, own: Entry | null): Row[] {
  if (!own) return [...top];
  const listed = top.findIndex(({ tag }) => tag === own.tag);
  const others = top.filter((_, at) => at !== listed);
  const beaten = others.findIndex(({ score }) => score < own.score);

  let place = beaten < 0 ? others.length : beaten;
  if (top[listed]?.score === own.score) place = listed;
  else if (beaten < 0 && !complete) return [...others, { ...own, own: true, apart: true }];

  const rows = others.toSpliced(place, 0, own);
  return rows.map((row, at) => ({
    ...row,
    rank: rows.findIndex(({ score }) => score === row.score) + 1,
    ...(at === place && { own: true }),
  }));
}
