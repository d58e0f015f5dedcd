import { useState } from "preact/hooks";
import { addDays, type Day, startOf } from "../../../lib/days";
import words from "../../../text/en/stats";
import { formatDay, formatNumber, locale } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import "./Calendar.css";

/** Weeks start on Monday where the browser does not know the local habit. */
function firstWeekday(): number {
  const place: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale);
  return place.getWeekInfo?.().firstDay ?? 1;
}

/** A month at a time, with a brass token and its score on each day that was played. */
export function Calendar({ scores, today }: { scores: ReadonlyMap<Day, number>; today: Day }) {
  const [chosen, setChosen] = useState<Day | null>(null);
  const month = chosen ?? monthOf(today);
  const weeks = weeksOf(month, firstWeekday());
  const title = formatDay(month, { month: "long", year: "numeric" });
  return (
    <div class="calendar">
      <header>
        <Button
          kind="quiet"
          icon={icons.previous}
          label={words.calendar.earlier}
          disabled={![...scores.keys()].some((day) => day < month)}
          onClick={() => setChosen(previousMonth(month))}
        />
        <h3 aria-live="polite">{title}</h3>
        <Button
          kind="quiet"
          icon={icons.next}
          label={words.calendar.later}
          disabled={month >= monthOf(today)}
          onClick={() => setChosen(nextMonth(month))}
        />
      </header>
      <table aria-label={title}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col" abbr={formatDay(day, { weekday: "long" })}>
                {formatDay(day, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day} aria-current={day === today ? "date" : undefined}>
                  {monthOf(day) === month && <CalendarDay day={day} score={scores.get(day)} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function CalendarDay({ day, score }: { day: Day; score: number | undefined }) {
  const date = formatDay(day, { day: "numeric" });
  if (score === undefined) return <span class="calendar-day">{date}</span>;
  return (
    <span class="calendar-day played" role="img" aria-label={words.calendar.played(day, score)}>
      {date}
      <b>{formatNumber(score)}</b>
    </span>
  );
}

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
