import { type Day, isDay } from "../../lib/days";

export const PUZZLES_PATH = "/knucklebones/puzzles";

/** The link to a day, or to one of its puzzles, counted from 0. */
export function puzzlesLink(day: Day, place?: number): string {
  return `${PUZZLES_PATH}#${day}${place === undefined ? "" : `/${place + 1}`}`;
}

/** What a fragment such as `#2027-03-01/4` names. Anything else names nothing. */
export function readFragment(hash: string): { day?: Day; place?: number } {
  const [, day = "", number] = /^#(\d{4}-\d\d-\d\d)(?:\/([1-5]))?/.exec(hash) ?? [];
  return isDay(day) ? { day, place: number ? Number(number) - 1 : undefined } : {};
}
