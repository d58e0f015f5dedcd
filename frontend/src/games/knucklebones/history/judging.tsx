import { useEffect, useState } from "preact/hooks";
import common from "../../../text/en/common";
import words from "../../../text/en/level";
import { Button } from "../../../ui/Button";
import { judgeGames } from "../play/computer/client";
import type { BySeat } from "../rules";
import { parseMoves } from "../rules/moves";
import { bySide, type Judged } from "./accuracy";
import { cacheJudgements, readJudgements } from "./cache";
import type { PastGame } from "./series";

/** The opponents share the worker, so it is never given much at once. */
const BATCH = 20;

const known = new Map<string, BySeat<Judged>>();
let queue: Promise<unknown> = Promise.resolve();

/** A judgement depends on the moves alone, so a cached one can never be another game's. */
const keyOf = ({ first, moves }: PastGame): string => first + moves;
const isUnknown = (game: PastGame): boolean => !known.has(keyOf(game));

/** How a side played, the player's unless another is named. Undefined until it is judged. */
export function judgementOf(game: PastGame, seat = game.seat): Judged | undefined {
  return known.get(keyOf(game))?.[seat];
}

async function judge(games: readonly PastGame[]): Promise<void> {
  const keys = games.filter(isUnknown).map(keyOf);
  for (const [at, kept] of (await readJudgements(keys)).entries()) {
    if (kept) known.set(keys[at] as string, kept);
  }
  const fresh = games.filter(isUnknown);
  if (fresh.length === 0) return;
  const records = fresh.map(({ first, moves }) => ({ first, moves: parseMoves(moves) }));
  const drops = await judgeGames(records);
  const entries = records.map((record, at): [string, BySeat<Judged>] => [
    keyOf(fresh[at] as PastGame),
    bySide(record, drops[at] ?? []),
  ]);
  for (const [key, judged] of entries) known.set(key, judged);
  await cacheJudgements(entries);
}

/** One batch at a time, so that two parts of a page never judge the same game. */
function inTurn(games: readonly PastGame[]): Promise<void> {
  const done = queue.then(() => judge(games));
  queue = done.catch(() => {});
  return done;
}

export interface Judging {
  /** How many of the games, from the first, are judged so far. */
  readonly ready: number;
  /** The network could not be loaded. */
  readonly failed: boolean;
  retry(): void;
}

/** Judges the games in their order, and renders as they come. Keep the list the same object. */
export function useJudging(games: readonly PastGame[]): Judging {
  const [progress, setProgress] = useState({ games, ready: 0, failed: false });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    async function work(): Promise<void> {
      for (let from = 0; from < games.length && wanted; from += BATCH) {
        const batch = games.slice(from, from + BATCH);
        const failed = await inTurn(batch).then(
          () => false,
          () => true,
        );
        if (wanted) setProgress({ games, ready: from + (failed ? 0 : batch.length), failed });
        if (failed) return;
      }
    }
    void work();
    return () => {
      wanted = false;
    };
  }, [games, tries]);
  const { ready, failed } = progress.games === games ? progress : { ready: 0, failed: false };
  function retry(): void {
    setProgress({ games, ready, failed: false });
    setTries(tries + 1);
  }
  return { ready, failed, retry };
}

/** Says that the network could not be fetched, which only a first visit offline should meet. */
export function NotJudged({ retry }: { retry: () => void }) {
  return (
    <div class="stack" role="alert">
      <p>{words.notJudged}</p>
      <Button onClick={retry}>{common.retry}</Button>
    </div>
  );
}
