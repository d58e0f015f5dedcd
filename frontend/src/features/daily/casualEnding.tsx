import { bestPlaySpread } from "../../games/four-throws/oracle/bestPlayScores";
import type { Turn } from "../../games/four-throws/rules";
import solo from "../../games/four-throws/text/en/solo";
import { ReviewButton } from "../../games/four-throws/view/ReviewButton";
import type { Day } from "../../lib/days";
import { Button } from "../../ui/Button";
import { NextDaily, Streak } from "./ending/Streak";
import { ShareScore } from "./ending/share";
import { TurnSummary } from "./ending/TurnSummary";
import { Today } from "./Today";

// This file is fetched while the player thinks, which is also the time to do the counting.
bestPlaySpread();

/** What takes each place at the table once the casual daily is finished. */
export function casualEnding(turn: Turn, day: Day, late: boolean) {
  const kind = late ? "plain" : "primary";
  return {
    corner: <Streak />,
    note: <TurnSummary turn={turn}>{!late && <NextDaily day={day} />}</TurnSummary>,
    next: <Today here="casual" />,
    actions: (
      <>
        <ShareScore kind={kind} daily={solo.daily.heading} day={day} turn={turn} path="/" />
        <ReviewButton turn={turn} />
        {!late && <Button href="/practice">{solo.daily.practise}</Button>}
      </>
    ),
  };
}
