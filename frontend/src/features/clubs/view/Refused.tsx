import type { Problem } from "../../../net/problems";
import words from "../../../text/en/club-invitation";
import clubs from "../../../text/en/clubs";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import { CLUBS_PATH } from "../club";
import { inSentence } from "../wording";

type InvitationFault = "wrong" | "replaced" | "removed" | "full" | "tooMany";

/** Why an invitation is of no use, where trying again would not help. */
export function invitationFault(problem: Problem | undefined): InvitationFault | undefined {
  switch (problem?.code) {
    case "not_found":
      return problem.reason === "replaced" || problem.reason === "removed"
        ? problem.reason
        : "wrong";
    case "invalid":
      return "wrong";
    case "full":
      return "full";
    case "too_many_clubs":
      return "tooMany";
  }
}

export function InvitationRefused({ refusal, name }: { refusal: InvitationFault; name?: string }) {
  const { title, text } = words.refused[refusal];
  return (
    <State
      icon={refusal === "wrong" ? icons.warning : icons.lock}
      heading="h1"
      title={refusal === "full" && name ? words.isFull(inSentence(name)) : title}
      text={text}
    >
      <Button kind="primary" href={CLUBS_PATH}>
        {clubs.mine}
      </Button>
      <Button href="/">{words.playCasual}</Button>
    </State>
  );
}
