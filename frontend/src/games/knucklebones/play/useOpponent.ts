import { useLayoutEffect, useState } from "preact/hooks";
import { TOSS_MS } from "../../../ui/Die";
import { recoverFromMissingScript } from "../../../ui/lazy";
import { paced } from "../../../ui/motion";
import type { ColumnIndex } from "../rules";
import { ask } from "./computer/client";
import type { Question } from "./computer/protocol";

/** The die lies still for a moment, then the column is pointed at, so the eye can follow. */
const LOOKS_MS = TOSS_MS + 240;
const POINTS_MS = 380;

/** What to ask the opponent, or the `column` that the server has already played for it. */
type Choice = { question: Omit<Question, "seed"> } | { column: ColumnIndex };

type Turn = Choice & {
  /** Changes with each new turn. */
  key: string;
  onDrop: (column: ColumnIndex) => void;
};

export interface OpponentState {
  /** The column that it is about to play. */
  aim: ColumnIndex | null;
  /** Present when the opponent could not be loaded. */
  retry?: () => void;
}

/** The same turn gets the same seed, so two tabs, or a reload, break a tie the same way. */
function seedOf(key: string): number {
  return [...key].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) | 0, 0);
}

/** Plays the computer's turn at a pace that can be followed. A tap or a key hurries it along. */
export function useOpponent(turn: Turn | null): OpponentState {
  const [state, setState] = useState<OpponentState & { key?: string }>({ aim: null });
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    if (!turn) return;
    const { key, onDrop } = turn;
    const choose = async () =>
      "column" in turn ? turn : ask({ ...turn.question, seed: seedOf(key) });
    const leaving = new AbortController();
    const { signal } = leaving;
    const hurried = whenHurried(signal);
    const pause = (milliseconds: number) =>
      Promise.race([hurried, new Promise((done) => setTimeout(done, paced(milliseconds)))]);

    async function playTurn(): Promise<void> {
      // A hint whose Oracle fails to load takes the worker down with it, so ask twice.
      const thought = choose().catch(choose);
      const [{ column }] = await Promise.all([thought, pause(LOOKS_MS)]);
      if (signal.aborted) return;
      setState({ key, aim: column });
      await pause(POINTS_MS);
      if (!signal.aborted) onDrop(column);
    }

    function retry(): void {
      setState({ aim: null });
      setAttempt(attempt + 1);
    }

    playTurn().catch(() => {
      if (signal.aborted) return;
      setState({ key, aim: null, retry });
      recoverFromMissingScript();
    });
    return () => leaving.abort();
  }, [turn?.key, attempt]);

  return turn && state.key === turn.key ? state : { aim: null };
}

/** Settles when the player touches the board, or presses a key that would play. */
function whenHurried(signal: AbortSignal): Promise<void> {
  return new Promise((settle) => {
    // The event must pass first, or it would go on to play the player's next die unseen.
    const hurry = () => setTimeout(settle);
    const onPointer = ({ target }: Event) => (target as Element).closest(".board") && hurry();
    const onKey = ({ code, repeat }: KeyboardEvent) =>
      !repeat && /Enter|(Digit|Numpad)[123]/.test(code) && hurry();
    addEventListener("pointerdown", onPointer, { signal, capture: true });
    addEventListener("keydown", onKey, { signal, capture: true });
  });
}
