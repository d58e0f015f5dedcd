import type { Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { stream } from "../../../lib/stream";
import { bank, type Hold, replay, type Turn } from "../rules";
import { type SoloMode, saveSoloTurn, soloTurns } from "../saves/solo";
import { playedTurns, recordedTurn } from "../saves/turns";

export interface SoloDeal {
  mode: SoloMode;
  id: string;
  day: Day;
  seed: Uint8Array;
  /** Whether the coach is showing. */
  coached?: boolean;
}

export interface TurnControls {
  /** `null` until the first throw. */
  turn: Turn | null;
  onRoll: (hold: Hold) => void;
  onBank: () => void;
}

/** A turn on this device's own dice, saved at every move and shared between tabs. */
export function useSoloTurn(deal: SoloDeal): TurnControls {
  useStore(soloTurns[deal.mode]);
  useStore(playedTurns);
  const turn = savedTurn(deal);

  function move(next: Turn): void {
    // Another tab may have moved first. Its move stands, and this tab catches up.
    const stillCurrent = JSON.stringify(savedTurn(deal)) === JSON.stringify(turn);
    const advised = turn !== null && deal.coached === true;
    if (stillCurrent) saveSoloTurn(deal.mode, deal.id, deal.day, next, advised);
    else soloTurns[deal.mode].update((saved) => saved && { ...saved });
  }

  return {
    turn,
    onRoll: (hold) => move(replay(stream(deal.seed), turn ? [...turn.holds, hold] : [])),
    onBank: () => turn && move(bank(turn)),
  };
}

function savedTurn({ mode, id, seed }: SoloDeal): Turn | null {
  const recorded = recordedTurn(mode, id);
  const saved = soloTurns[mode].read();
  if (recorded || saved?.id !== id) return recorded;
  const turn = replay(stream(seed), saved.holds);
  return saved.finished ? bank(turn) : turn;
}
