import { useMemo } from "preact/hooks";
import { bestInHindsight } from "../../../games/four-throws/oracle/hindsight";
import { reviewLink } from "../../../games/four-throws/review/link";
import { type Turn, turnScore } from "../../../games/four-throws/rules";
import { casualSeed } from "../../../games/four-throws/rules/dailySeeds";
import { addDays, type Day } from "../../../lib/days";
import { useFirstOpenDay } from "../../../net/dayClosing";
import words from "../../../text/en/yesterday";
import { useToday } from "../../../ui/clock";
import { Lead, StillOpen } from "./Lead";

/** What the casual daily's felt says of an earlier day: how it `played` out, or that it is half played. */
export function CasualNote({ day, played }: { day: Day; played?: Turn }) {
  return played ? <Played day={day} turn={played} /> : <HalfPlayed day={day} />;
}

function Played({ day, turn }: { day: Day; turn: Turn }) {
  const closed = day < useFirstOpenDay();
  const best = useMemo(() => closed && bestInHindsight(casualSeed(day)), [day, closed]);
  const score = turnScore(turn);
  if (!best) return <StillOpen score={score} />;
  return (
    <Lead
      news={words.scoredOf(score, turnScore(best))}
      action={words.seeHow}
      href={reviewLink(turn)}
    />
  );
}

function HalfPlayed({ day }: { day: Day }) {
  const { yesterday, earlier, streak } = words.halfPlayed;
  return (
    <>
      <strong>{day === addDays(useToday(), -1) ? yesterday : earlier}</strong> {streak}
    </>
  );
}
