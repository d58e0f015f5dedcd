import { bestPlaySpread } from "../games/four-throws/coach/spread";
import { NextDaily } from "../games/four-throws/ending/NextDaily";
import { ShareScore } from "../games/four-throws/ending/ShareScore";
import { Streak } from "../games/four-throws/ending/Streak";
import { Verdict } from "../games/four-throws/ending/Verdict";
import type { Turn } from "../games/four-throws/rules";
import { ReviewButton } from "../games/four-throws/view/ReviewButton";
import type { Day } from "../lib/days";
import solo from "../text/en/solo";
import { Button } from "../ui/Button";
import { Today } from "./Today";

// This file is fetched while the player thinks, which is also the time to do the counting.
bestPlaySpread();

/** What takes each place at the table once the casual daily is finished. */
export function casualEnding(turn: Turn, day: Day, late: boolean) {
  const kind = late ? "plain" : "primary";
  return {
    corner: <Streak />,
    note: <Verdict turn={turn}>{!late && <NextDaily day={day} />}</Verdict>,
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
