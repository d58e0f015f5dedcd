import { useState } from "preact/hooks";
import { currentPlayer, refreshPlayer } from "../../../account/player";
import type { TurnControls } from "../../../games/four-throws/play/useSoloTurn";
import { type Hold, MAX_THROWS, servedTurn } from "../../../games/four-throws/rules";
import type { Day } from "../../../lib/days";
import { type ApiResult, api } from "../../../net/api";
import { explain, type Problem, type ProblemCode } from "../../../net/problems";
import type { Attempt } from "../../../net/types";
import { notify } from "../../../ui/notices";
import { useBusy } from "../../../ui/useBusy";
import { noteAttempt } from "./attempt";

type Move = "roll" | "bank";

interface RankedTurn extends TurnControls {
  pending: Move | null;
  /** Why the last move was not made. */
  problem?: Problem;
}

/** Refusals that mean this tab's idea of the player or the day is out of date. */
const OUTDATED: ProblemCode[] = ["not_found", "day_closed", "nickname_needed", "account_needed"];

/**
 * The day's attempt, played on the server. Each move names every hold so far, so one whose answer
 * was lost can be sent again, and any other gets back the attempt as it really stands.
 */
export function useRankedTurn(day: Day, attempt: Attempt | null): RankedTurn {
  const [busy, run] = useBusy();
  const [last, setLast] = useState<{ move: Move; problem?: Problem }>({ move: "roll" });
  const path = { day };

  const play = (move: Move, send: () => Promise<ApiResult<Attempt>>) =>
    run(async () => {
      setLast({ move });
      const mover = currentPlayer.read()?.id;
      const { data, problem } = await send();
      if (currentPlayer.read()?.id !== mover) return;
      const stored = data ?? problem?.attempt;
      if (stored) noteAttempt(stored);
      else if (problem && OUTDATED.includes(problem.code)) {
        // Catching up may take this table away, so the reason goes above it.
        notify(explain(problem));
        await refreshPlayer();
      }
      setLast({ move, problem });
    });

  const start = () => api("POST /daily/{day}/attempt", { path, retry: true });
  const put = (holds: readonly Hold[], bank: boolean) => () =>
    api("PUT /daily/{day}/attempt", {
      path,
      // With the player's rows, the boards need only their public summary.
      query: { rows: bank || holds.length + 1 === MAX_THROWS || undefined },
      body: { holds: holds.map((hold) => [...hold]), bank },
    });

  return {
    turn: attempt && servedTurn(attempt),
    pending: busy ? last.move : null,
    problem: last.problem,
    onRoll: (hold) => play("roll", attempt ? put([...attempt.holds, hold], false) : start),
    onBank: () => attempt && play("bank", put(attempt.holds, true)),
  };
}
