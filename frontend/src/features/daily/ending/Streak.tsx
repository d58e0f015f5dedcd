import { playedTurns } from "../../../games/four-throws/saves/turns";
import { type Day, endOf } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { currentStreak, dailyDays } from "../../../lib/streak";
import words from "../../../text/en/verdict";
import { formatCountdown } from "../../../text/format";
import { useNow, useToday } from "../../../ui/clock";
import { Icon } from "../../../ui/Icon";
import "./Streak.css";

const FLAME =
  "M12 3c1 4 6 6.5 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .5 1.5 1 2 2 2.5C10 9 10.5 6 12 3z";

/** The run of days on which a daily was played, as a way to the statistics. */
export function Streak() {
  const days = currentStreak(dailyDays(useStore(playedTurns)), useToday());
  if (!days) return null;
  return (
    <a class="streak" href="/stats">
      <Icon path={FLAME} />
      {words.streak(days)}
    </a>
  );
}

export function NextDaily({ day, clock }: { day: Day; clock?: () => number }) {
  const left = endOf(day) - useNow(clock);
  if (left <= 0) return null;
  return (
    <span>
      {words.nextDaily}{" "}
      <strong class="count" translate={false}>
        {formatCountdown(left)}
      </strong>
    </span>
  );
}
