import { addDays, type Day, startOf } from "../../lib/days";
import { isolate } from "../../lib/isolate";
import boards from "../../text/en/boards";
import clubWords from "../../text/en/club";
import words from "../../text/en/clubs";
import { formatList, formatNumber, formatter } from "../../text/format";
import type { Club, Game, Member } from "./club";
import type { WeekRow } from "./week";

const MOST_NAMED = 4;

/** A member whose nickname the operator has reset has none either, but is no deleted account. */
export function withStandIns<T extends Member>(rows: readonly T[], { members }: Club): T[] {
  const isNameless = (row: T) => row.nickname === null && members.some(({ id }) => id === row.id);
  return rows.map((row) =>
    isNameless(row) ? { ...row, nickname: boards.nameless, unnamed: true } : row,
  );
}

/** A name for use in a sentence. */
export function inSentence(name: string | null): string {
  return name === null ? words.deletedAccount : isolate(name);
}

/** "Ana, Bo, Cy and 12 others". */
export function listNames(members: readonly { nickname: string | null }[]): string {
  const names = members.map(({ nickname }) => inSentence(nickname));
  if (names.length <= MOST_NAMED) return formatList(names);
  const named = names.slice(0, MOST_NAMED - 1);
  return formatList([...named, words.others(names.length - named.length)]);
}

/** "1 – 7 Mar", with the year if it is not today's. */
export function formatWeek(monday: Day, today: Day): string {
  const sunday = addDays(monday, 6);
  const year = sunday.slice(0, 4) < today.slice(0, 4) ? "numeric" : undefined;
  const parts = { day: "numeric", month: "short", year, timeZone: "UTC" } as const;
  return formatter(Intl.DateTimeFormat, parts).formatRange(startOf(monday), startOf(sunday));
}

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_LINES = 10;

interface Table {
  club: string;
  game: Game;
  /** Which week, and how much of it. */
  caption: string;
  rows: readonly WeekRow[];
  viewer: string;
  link: string;
}

/** The top ten and the sender. It has no columns, since a chat's letters differ in width. */
export function shareText({ club, game, caption, rows, viewer, link }: Table): string {
  const scored = rows.filter(({ rank }) => rank !== null);
  const listed = scored.filter(({ id }, at) => at < MOST_LINES || id === viewer);
  const lines = listed.map(({ rank, nickname, score }) => {
    const place = MEDALS[Number(rank) - 1] ?? `${formatNumber(Number(rank))}.`;
    return `${place} ${inSentence(nickname)} · ${clubWords.results[game](score)}`;
  });
  if (scored.length > listed.length) lines.push(clubWords.andMore(scored.length - listed.length));
  const heading = `🎲 ${inSentence(club)} · ${clubWords.games[game]}`;
  return [heading, caption, "", ...lines, "", link].join("\n");
}
