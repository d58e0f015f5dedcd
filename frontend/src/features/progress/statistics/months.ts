import { addDays, type Day, startOf } from "../../../lib/days";

/** A month, as its first day. */
export function monthOf(day: Day): Day {
  return `${day.slice(0, 7)}-01`;
}

export const nextMonth = (month: Day): Day => monthOf(addDays(month, 31));
export const previousMonth = (month: Day): Day => monthOf(addDays(month, -1));

/** The whole weeks that cover a month. `firstWeekday` is 1 for Monday and 7 for Sunday. */
export function weeksOf(month: Day, firstWeekday: number): Day[][] {
  const lead = (new Date(startOf(month)).getUTCDay() + 7 - firstWeekday) % 7;
  const weeks: Day[][] = [];
  for (let day = addDays(month, -lead); day < nextMonth(month); day = addDays(day, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, n) => addDays(day, n)));
  }
  return weeks;
}
