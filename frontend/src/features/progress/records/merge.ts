// The one way in which two copies of progress become one: in a sync, an import, an export or a claim.

import { type FinishedTableGame, isUndone } from "../../../games/four-throws/saves/tableGames";
import type { PlayedTurn } from "../../../games/four-throws/saves/turns";
import { isReplaced } from "../../../games/knucklebones/saves/partialMatches";
import { type Choices, standingChoices } from "../../collection";
import type { Progress, Records } from "./sections";

/** Whether a record is a game in its own right, and not a note on one. */
export function isGame(section: string, value: unknown): boolean {
  if (section === "tableGames") return !(value as FinishedTableGame).undoes;
  return !["matchResults", "retries", "looks"].includes(section);
}

/**
 * Where both have an id, `first` says whose record stands. A section that gains and loses nothing
 * is the very same object as in `own`.
 */
export function merge(own: Progress, incoming: Progress, first: "own" | "incoming"): Progress {
  const news: Progress = {};
  function add(section: string, id: string, value: unknown): void {
    news[section] ??= {};
    news[section][id] = value;
  }
  for (const [section, records] of Object.entries(incoming)) {
    for (const [id, value] of Object.entries(records)) {
      const mine = own[section]?.[id];
      if (mine === undefined) add(section, id, value);
      if (mine === undefined || canonical(mine) === canonical(value)) continue;
      if (first === "incoming") add(section, id, value);
      const second = first === "own" ? value : mine;
      if (!isAnotherGo(section, mine, value)) continue;
      const apart = `${id}/${fingerprint(canonical(second))}`;
      if (section === "turns") add("uncountedTurns", apart, second);
      else add("uncountedPuzzles", apart, { ...(second as object), day: id });
    }
  }
  const merged = { ...own };
  for (const [name, records] of Object.entries(news)) merged[name] = { ...own[name], ...records };
  return withoutDoubles(merged);
}

/** Two goes at the same dice or puzzles are both kept. Any other clash is one game seen twice. */
function isAnotherGo(section: string, one: unknown, other: unknown): boolean {
  if (section === "puzzles") return canonical(one) !== canonical(other);
  return section === "turns" && !isSameTurn(one as PlayedTurn, other as PlayedTurn);
}

/** Each device that sees a turn which the server dealt notes it at a time of its own. */
function isSameTurn(one: PlayedTurn, other: PlayedTurn): boolean {
  const moves = ({ throws, holds }: PlayedTurn) => canonical([throws, holds]);
  return moves(one) === moves(other) && (one.mode !== "casual" || one.at === other.at);
}

/** Drops each record that another one holds, replaces or takes back. */
function withoutDoubles(progress: Progress): Progress {
  const { turns = {}, ladder = {}, games = {}, tableGames = {}, puzzles = {} } = progress;
  const counts = (section: string, counted: Records, id: string, go: unknown) => {
    const first = counted[id.slice(0, id.lastIndexOf("/"))];
    return first !== undefined && !isAnotherGo(section, first, go);
  };
  const standing = standingChoices((progress.looks ?? {}) as Choices);
  const doubles: Record<string, (id: string, value: unknown) => boolean> = {
    games: (id) => isReplaced(id, games, ladder),
    tableGames: (id) => isUndone(id, tableGames),
    looks: (id) => !standing.includes(id),
    uncountedTurns: (id, go) => counts("turns", turns, id, go),
    uncountedPuzzles: (id, go) =>
      counts("puzzles", puzzles, id, { ...(go as object), day: undefined }),
  };
  const single = { ...progress };
  for (const [name, isDouble] of Object.entries(doubles)) {
    const all = Object.entries(progress[name] ?? {});
    const kept = all.filter(([id, value]) => !isDouble(id, value));
    if (kept.length < all.length) single[name] = Object.fromEntries(kept);
  }
  return single;
}

/** Some 64 bits that stand for a text: two FNV-style hashes, since SHA-256 is slow over years of ids. */
export function fingerprint(text: string): string {
  let [one, other] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
    other = Math.imul(other ^ text.charCodeAt(at), 0x85ebca6b);
    other ^= other >>> 15;
  }
  return [one, other].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}

/** JSON that is the same whatever the order of an object's keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}
