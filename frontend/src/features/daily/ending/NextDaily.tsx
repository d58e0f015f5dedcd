import { type Day, endOf } from "../../../lib/days";
import words from "../../../text/en/verdict";
import { formatCountdown } from "../../../text/format";
import { useNow } from "../../../ui/clock";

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
