import "./Days.css";
import type { Day } from "../../../lib/days";
import words from "../../../text/en/club";
import { formatDay, formatNumber } from "../../../text/format";
import { classes } from "../../../ui/classes";
import { Icon, icons } from "../../../ui/Icon";
import { countedPlaces, daysOf, type Standing } from "../week";

interface Props {
  monday: Day;
  today: Day;
}

export function DayHeadings({ monday, today }: Props) {
  return (
    <>
      <span class="unseen">{words.days.title}</span>
      <span class="week-days" aria-hidden="true" translate={false}>
        {daysOf(monday).map((day) => (
          <span key={day} class={classes(day === today && "present")}>
            {formatDay(day, { weekday: "narrow" })}
          </span>
        ))}
      </span>
    </>
  );
}

/** A member's seven results. Those outside the best five are struck out. */
export function DayResults({ row, monday, today }: Props & { row: Standing }) {
  const counted = countedPlaces(row.days);
  const cells = daysOf(monday).map((day, place) => {
    const result = row.days[place];
    const name = formatDay(day, { weekday: "long" });
    if (place === row.hidden) {
      return { kind: "played", shown: <Icon path={icons.check} />, said: words.days.hidden(name) };
    }
    if (typeof result !== "number") return { kind: day < today ? "skipped" : "ahead" };
    const kind = counted.includes(place) ? "counted" : "dropped";
    return { kind, shown: formatNumber(result), said: words.days[kind](name, result) };
  });
  const label = cells.flatMap(({ said }) => said ?? []).join(" ") || words.days.none;
  return (
    <span class="week-days" role="img" aria-label={label} translate={false}>
      {cells.map(({ kind, shown, said }, place) => (
        <span key={place} data-kind={kind} title={said}>
          {shown}
        </span>
      ))}
    </span>
  );
}
