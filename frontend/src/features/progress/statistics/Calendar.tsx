import { addDays, type Day, isDay, startOf } from "../../../lib/days";
import words from "../../../text/en/stats";
import { formatDay, formatNumber, locale } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { useInAddress } from "../../../ui/useInAddress";
import "./Calendar.css";

/** Weeks start on Monday where the browser does not know the local habit. */
function firstWeekday(): number {
  const place: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale);
  return place.getWeekInfo?.().firstDay ?? 1;
}

export interface CalendarProps {
  daily: "dice" | "puzzles";
  /** Each day's score, or how many of its puzzles were solved. */
  results: ReadonlyMap<Day, number>;
  today: Day;
}

/** A month at a time, with a brass token and its result on each day that was played. */
export function Calendar({ daily, results, today }: CalendarProps) {
  const present = monthOf(today);
  const first = monthOf([...results.keys()].sort()[0] ?? today);
  const [chosen, setChosen] = useInAddress(
    daily,
    (day) => isDay(day) && day === monthOf(day) && day >= first && day < present,
  );
  const month = chosen ?? present;
  const show = (other: Day) => setChosen(other === present ? null : other);
  const weeks = weeksOf(month, firstWeekday());
  const title = formatDay(month, { month: "long", year: "numeric" });
  return (
    <div class="calendar">
      <header>
        <Button
          kind="quiet"
          icon={icons.previous}
          label={words.calendar.earlier}
          disabled={month <= first}
          onClick={() => show(previousMonth(month))}
        />
        <h3 aria-live="polite">{title}</h3>
        <Button
          kind="quiet"
          icon={icons.next}
          label={words.calendar.later}
          disabled={month >= present}
          onClick={() => show(nextMonth(month))}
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
                  {monthOf(day) === month && (
                    <CalendarDay daily={daily} day={day} result={results.get(day)} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface DayProps extends Pick<CalendarProps, "daily"> {
  day: Day;
  result: number | undefined;
}

function CalendarDay({ daily, day, result }: DayProps) {
  const date = formatDay(day, { day: "numeric" });
  if (result === undefined) return <span class="calendar-day">{date}</span>;
  return (
    <span class="calendar-day played" role="img" aria-label={words.calendar[daily](day, result)}>
      {date}
      <b>{formatNumber(result)}</b>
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
