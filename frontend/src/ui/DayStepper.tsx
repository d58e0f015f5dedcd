import "./DayStepper.css";
import { addDays, type Day } from "../lib/days";
import words from "../text/en/days";
import { formatDay } from "../text/format";
import { Button } from "./Button";
import { icons } from "./Icon";

interface Props {
  day: Day;
  today: Day;
  first?: Day;
  last: Day;
  onChange: (day: Day) => void;
}

/** A day between two arrows. */
export function DayStepper({ day, today, first, last, onChange }: Props) {
  const near = { [today]: words.today, [addDays(today, -1)]: words.yesterday };
  return (
    <div class="day-stepper">
      <Button
        icon={icons.previous}
        label={words.earlier}
        disabled={first !== undefined && day <= first}
        onClick={() => onChange(addDays(day, -1))}
      />
      <time dateTime={day} aria-live="polite">
        {near[day] ?? formatDay(day, { dateStyle: "medium" })}
      </time>
      <Button
        icon={icons.next}
        label={words.later}
        disabled={day >= last}
        onClick={() => onChange(addDays(day, 1))}
      />
    </div>
  );
}
