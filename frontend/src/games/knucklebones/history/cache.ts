// Judgements can always be worked out again, so they stay out of localStorage, where they would
// crowd the saves. Where IndexedDB fails, nothing is kept and nothing else changes.

import { clear, createStore, getMany, setMany } from "idb-keyval";
import type { BySeat } from "../rules";
import type { Judged } from "./accuracy";

/** Raise it when the network, the verdicts or the kinds of mistake change: all is judged anew. */
const VERSION = 1;

type Cached = { version?: number; judged: BySeat<Judged> } | undefined;

const store = createStore("dicehall.judgements", "games");

export async function readJudgements(keys: string[]): Promise<(BySeat<Judged> | undefined)[]> {
  const found = await orNothing(() => getMany<Cached>(keys, store));
  return (found ?? []).map((cached) => (cached?.version === VERSION ? cached.judged : undefined));
}

export function cacheJudgements(entries: [string, BySeat<Judged>][]): Promise<unknown> {
  return orNothing(() =>
    setMany(
      entries.map(([key, judged]) => [key, { version: VERSION, judged }]),
      store,
    ),
  );
}

/** The keys are games' moves, so they go when someone's games are removed from the device. */
export function forgetJudgements(): Promise<unknown> {
  return orNothing(() => clear(store));
}

/** A browser that blocks site data throws at once, and any other failure comes later. */
function orNothing<T>(request: () => Promise<T>): Promise<T | undefined> {
  return Promise.resolve()
    .then(request)
    .catch(() => undefined);
}
