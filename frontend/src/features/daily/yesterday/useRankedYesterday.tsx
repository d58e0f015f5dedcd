import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { turnScore } from "../../../games/four-throws/rules";
import { playedTurns, recordedTurn } from "../../../games/four-throws/saves/turns";
import { addDays, type Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { useFirstOpenDay } from "../../../net/dayClosing";
import words from "../../../text/en/yesterday";
import { Dialog } from "../../../ui/Dialog";
import { Hindsight } from "../boards/Hindsight";
import { useOwnTurn } from "../fairness/proof";
import { rankedBegun } from "../ranked/saves";
import { Lead, StillOpen } from "./Lead";

/**
 * For someone who played yesterday's ranked daily: a `lead` to put on the felt, and the `dialog`
 * that it opens, to put outside it. Until that is opened, a finished turn costs no request.
 */
export function useRankedYesterday(
  today: Day,
): Partial<Record<"lead" | "dialog", ComponentChildren>> {
  const day = addDays(today, -1);
  const closed = day < useFirstOpenDay();
  const [open, setOpen] = useState(false);
  useStore(playedTurns);
  const recorded = recordedTurn("ranked", day);
  // A turn that was left here may have been finished on another device.
  const left = useOwnTurn(day, useStore(rankedBegun) === day && closed && !recorded);
  const turn = recorded ?? left;
  if (!turn) return {};
  if (!closed) return { lead: <StillOpen score={turnScore(turn)} /> };

  const score = turn.finished ? turnScore(turn) : undefined;
  return {
    lead: (
      <Lead
        news={score === undefined ? words.unfinished : words.scored(score)}
        action={score === undefined ? words.seeWhy : words.seeBest}
        onClick={() => setOpen(true)}
      />
    ),
    dialog: open && (
      <Dialog title={words.title} onClose={() => setOpen(false)}>
        <Hindsight day={day} score={score} />
      </Dialog>
    ),
  };
}
