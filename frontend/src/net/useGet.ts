import { useEffect } from "preact/hooks";
import { createStore, useStore } from "../lib/store";
import { type ApiResult, api, isPublic } from "./api";
import type { Problem } from "./problems";
import type { Data, Input, Route } from "./types";

/** How long an answer serves whoever asks next. Nothing on the screen refreshes by itself. */
const FRESH_MS = 60_000;

interface Asked {
  at: number;
  answer?: ApiResult<unknown>;
}

const asked = createStore<Record<string, Asked>>({});

/** With neither `data` nor `problem`, the answer is on its way, or was not wanted. */
export interface Query<T> {
  data?: T;
  problem?: Problem;
  retry: () => void;
}

/** A GET for as long as a component shows it. Components that ask alike share one request. */
export function useGet<R extends Route & `GET ${string}`>(
  route: R,
  input?: Input<R>,
  wanted = true,
): Query<Data<R>> {
  const key = `${route} ${JSON.stringify(input)}`;
  const entry = useStore(asked)[key];

  async function ask(): Promise<void> {
    // Old data stays on the screen until the new arrives.
    const old = asked.read()[key]?.answer;
    const request = { at: Date.now(), answer: old?.problem ? undefined : old };
    asked.update((all) => ({ ...all, [key]: request }));
    const answer = await api(route, input);
    asked.update((all) => (all[key] === request ? { ...all, [key]: { ...request, answer } } : all));
  }

  useEffect(() => {
    const last = asked.read()[key];
    if (wanted && (!last || Date.now() - last.at > FRESH_MS)) ask();
  }, [key, wanted, !entry?.at]);

  const answer = wanted ? (entry?.answer as ApiResult<Data<R>> | undefined) : undefined;
  return { ...answer, retry: ask };
}

/** Drops the answers to routes that contain `part`. Those on the screen are asked for again. */
export function invalidateQueries(part: string): void {
  keepQueries((key) => !key.includes(part));
}

/** Like `invalidateQueries`, but what is on the screen stays there until the new answer comes. */
export function refetchQueries(part: string): void {
  const aged = ([key, entry]: [string, Asked]) => [
    key,
    key.includes(part) ? { ...entry, at: 0 } : entry,
  ];
  asked.update((all) => Object.fromEntries(Object.entries(all).map(aged)));
}

/** Drops every answer that may depend on who asked, with those still on their way. */
export function invalidatePrivateQueries(): void {
  keepQueries((_, { answer }) => isPublic(answer?.data));
}

function keepQueries(wanted: (key: string, entry: Asked) => boolean): void {
  asked.update((all) => Object.fromEntries(Object.entries(all).filter((each) => wanted(...each))));
}
