import "./Days.css";
import { useState } from "preact/hooks";
import { addDays, type Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import near from "../../../text/en/days";
import words from "../../../text/en/puzzles";
import { formatDay } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { icons } from "../../../ui/Icon";
import { puzzleGoes } from "../goes";
import { puzzlesLink } from "../link";
import { FIRST_DAY, PUZZLES_A_DAY } from "../puzzlesOfTheDay";
import { begunDays } from "../saves";

const A_PAGE = 12;

interface Props {
  today: Day;
  /** The day on the table. The list opens on its page. */
  shown: Day;
  onClose: () => void;
}

/** Every day so far, newest first, with how each went. */
export function Days({ today, shown, onClose }: Props) {
  const [finished, begun] = [useStore(puzzleGoes).counted, useStore(begunDays)];
  const [newest, setNewest] = useState(() => {
    let first = today;
    while (shown >= FIRST_DAY && shown <= addDays(first, -A_PAGE)) first = addDays(first, -A_PAGE);
    return first;
  });
  const days = Array.from({ length: A_PAGE }, (_, back) => addDays(newest, -back)).filter(
    (day) => day >= FIRST_DAY || day === today,
  );

  function stateOf(day: Day): string {
    const solved = finished[day]?.solved;
    if (solved !== undefined) return words.solvedOf(solved, PUZZLES_A_DAY);
    return begun[day] ? words.begun : words.unplayed;
  }

  return (
    <Dialog title={words.days} onClose={onClose}>
      <ul class="puzzle-days">
        {days.map((day) => (
          <li key={day}>
            <a
              class="button"
              href={puzzlesLink(day)}
              aria-current={day === shown ? "page" : undefined}
              data-done={finished[day] && ""}
              onClick={onClose}
            >
              {day === today ? near.today : formatDay(day, { day: "numeric", month: "short" })}{" "}
              <small>{stateOf(day)}</small>
            </a>
          </li>
        ))}
      </ul>
      <div class="puzzle-pager">
        <Button
          icon={icons.previous}
          label={words.newer}
          disabled={newest >= today}
          onClick={() => setNewest(addDays(newest, A_PAGE))}
        />
        <p class="muted" aria-live="polite">
          {formatDay(newest, { month: "long", year: "numeric" })}
          <small>{words.daysNote}</small>
        </p>
        <Button
          icon={icons.next}
          label={words.older}
          disabled={addDays(newest, -A_PAGE) < FIRST_DAY}
          onClick={() => setNewest(addDays(newest, -A_PAGE))}
        />
      </div>
    </Dialog>
  );
}
