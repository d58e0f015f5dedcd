import type { ComponentChildren } from "preact";
import { allowsRematch } from "../../../net/match/match";
import { RequestButton } from "../../../net/RequestButton";
import type { Match } from "../../../net/types";
import words from "../../../text/en/match";
import { Button } from "../../../ui/Button";
import { ANYONE_PATH, createMatch, openMatch, requestRematch } from "../requests";

interface Props {
  match: Match;
  offered?: boolean;
  /** What stays on the line of a rated match's Rematch. */
  beside?: ComponentChildren;
}

/**
 * Both players land in the same new match, whoever presses first. Anyone else starts their own.
 * After a match from the queue, the way back into it comes first, and an offer moves no button.
 */
export function RematchButton({ match, offered, beside }: Props) {
  const rematch = () => openMatch(requestRematch(match));
  if (match.you === null) {
    return (
      <Button kind="primary" href="/friends">
        {words.newMatch}
      </Button>
    );
  }
  if (match.rated) {
    const accepting = offered && allowsRematch(match);
    const again = (accepting || (allowsRematch(match) && match.status === "finished")) && (
      <RequestButton kind={accepting ? "primary" : "plain"} request={rematch}>
        {words.result.rematch}
      </RequestButton>
    );
    return (
      <>
        <Button kind={accepting ? "plain" : "primary"} href={ANYONE_PATH}>
          {words.result.nextOpponent}
        </Button>
        {again && beside ? (
          <div class="actions">
            {again}
            {beside}
          </div>
        ) : (
          again
        )}
      </>
    );
  }
  if (!allowsRematch(match)) {
    return (
      <RequestButton kind="primary" request={() => openMatch(createMatch(match))}>
        {words.newMatch}
      </RequestButton>
    );
  }
  return (
    <RequestButton kind="primary" request={rematch}>
      {offered ? words.result.toRematch : words.result.rematch}
    </RequestButton>
  );
}
