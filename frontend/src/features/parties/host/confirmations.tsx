import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../../net/problems";
import common from "../../../text/en/common";
import words from "../../../text/en/party";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { useBusy } from "../../../ui/useBusy";
import type { PartyProps } from "../feed";
import { isAtPlay, isOver, nameOf, type PartyPlayer } from "../party";
import { explainForParty } from "../requests";

type Outcome = Promise<Problem | undefined>;

interface Props extends PartyProps {
  onClose: () => void;
}

/** A toast would lie behind a dialog, so a refusal is shown in it. `attempt` says whether all went well. */
export function useRefusal() {
  const [problem, setProblem] = useState<Problem>();
  async function attempt(outcome: Outcome): Promise<boolean> {
    setProblem(undefined);
    const refusal = await outcome;
    setProblem(refusal);
    return !refusal;
  }
  const refusal = problem && (
    <p class="error" role="alert">
      {explainForParty(problem)}
    </p>
  );
  return [refusal, attempt] as const;
}

export function Remove({ party, feed, player, onClose }: Props & { player: PartyPlayer }) {
  const { remove } = words;
  const [lockable] = useState(!party.locked && party.round < party.rounds && !isOver(party));
  const [locking, setLocking] = useState(false);
  // The lock goes first, so that they cannot slip back in between the two.
  const request = async () =>
    (locking ? await feed.lock(true) : undefined) ?? feed.remove(player.seat);
  return (
    <Question
      title={remove.title(nameOf(player))}
      action={remove.action}
      request={request}
      onClose={onClose}
    >
      <p>{isOver(party) ? remove.afterwards : remove.text}</p>
      {lockable && <Switch {...remove.lock} on={locking} onChange={setLocking} />}
    </Question>
  );
}

export function Leave({ party, feed, onClose }: Props) {
  const { leave } = words;
  const request = async () => (party.you === null ? undefined : feed.remove(party.you));
  return (
    <Question title={leave.title} action={leave.action} request={request} onClose={onClose}>
      <p>
        {isAtPlay(party) && `${leave.midRound[party.game]} `}
        {party.host ? leave.host : leave.text}
      </p>
    </Question>
  );
}

export function Finish({ party, feed, onClose }: Props) {
  const { finish } = words;
  return (
    <Question title={finish.title} action={finish.action} request={feed.finish} onClose={onClose}>
      <p>{finish.text(party.round)}</p>
    </Question>
  );
}

interface QuestionProps {
  title: string;
  action: string;
  request: () => Outcome;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before a request, and stays open until it has gone through. */
function Question({ title, action, request, onClose, children }: QuestionProps) {
  const [busy, run] = useBusy();
  const [refusal, attempt] = useRefusal();
  async function confirm(): Promise<void> {
    if (await attempt(request())) onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {refusal}
      <div class="actions">
        <Button autofocus onClick={onClose}>
          {common.cancel}
        </Button>
        <Button kind="danger" disabled={busy} onClick={() => run(confirm)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
