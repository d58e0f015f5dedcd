import { addDays, type Day } from "../../../lib/days";
import words from "../../../text/en/puzzles";
import { formatDay } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { useNow } from "../../../ui/clock";
import { countsForStreak } from "../answers";
import { puzzlesLink } from "../link";

/** Says which day's puzzles these are and what they do for the streak, and offers today's. */
export function EarlierDayNote({ day, today }: { day: Day; today: Day }) {
  const { earlier } = words;
  const counts = countsForStreak(day, useNow());
  return (
    <>
      <p class="muted">
        <strong>
          {day === addDays(today, -1) ? earlier.yesterday : earlier.of(formatDay(day))}
        </strong>{" "}
        {counts ? earlier.counts : earlier.doesNotCount}
      </p>
      <div class="actions">
        <Button href={puzzlesLink(today)}>{words.toToday}</Button>
      </div>
    </>
  );
}
