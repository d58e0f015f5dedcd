import { useState } from "preact/hooks";
import type { ApiResult } from "../../../net/api";
import { explain, type Problem } from "../../../net/problems";
import words from "../../../text/en/club";
import common from "../../../text/en/common";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useBusy } from "../../../ui/useBusy";

interface Props<T> {
  title: string;
  text: string;
  action: string;
  request: () => Promise<ApiResult<T>>;
  onDone: (data: T) => void;
  onClose: () => void;
}

/** Asks before a change that cannot be undone, and stays open to say why if it fails. */
export function ConfirmChange<T>({ title, text, action, request, onDone, onClose }: Props<T>) {
  const [problem, setProblem] = useState<Problem>();
  const [busy, run] = useBusy();

  async function goAhead(): Promise<void> {
    setProblem(undefined);
    const answer = await request();
    if (answer.problem) return setProblem(answer.problem);
    onClose();
    onDone(answer.data);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      {problem && (
        <p class="error" role="alert">
          {problem.code === "not_found" ? words.alreadyGone : explain(problem)}
        </p>
      )}
      <div class="actions">
        <Button autofocus onClick={onClose}>
          {common.cancel}
        </Button>
        <Button kind="danger" disabled={busy} onClick={() => run(goAhead)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
