import { addDays, type Day, startOf } from "../../lib/days";
import boards from "../../text/en/boards";
import words from "../../text/en/clubs";
import { formatList, formatter } from "../../text/format";
import type { Club, Member } from "./types";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const MOST_NAMED = 4;

/** A member whose nickname the operator has reset has none either, but is no deleted account. */
export function withStandIns<T extends Member>(rows: readonly T[], { members }: Club): T[] {
  const isNameless = (row: T) => row.nickname === null && members.some(({ id }) => id === row.id);
  return rows.map((row) => (isNameless(row) ? { ...row, nickname: boards.nameless } : row));
}

/** A name for use in a sentence, which a right-to-left one would otherwise reorder. */
export function inSentence(name: string | null): string {
  if (name === null) return words.deletedAccount;
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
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
