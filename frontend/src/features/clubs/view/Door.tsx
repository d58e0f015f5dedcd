import { rename } from "../../../account/actions";
import { guestName } from "../../../account/codes";
import { NicknameForm } from "../../../account/NicknameForm";
import { playerProblem, refreshPlayer } from "../../../account/player";
import { SignedOutNotice } from "../../../account/SignedOutNotice";
import { SignIn } from "../../../account/SignIn";
import { useStore } from "../../../lib/store";
import { ProblemState } from "../../../net/ProblemState";
import type { Problem } from "../../../net/problems";
import type { Player } from "../../../net/types";
import words from "../../../text/en/clubs";
import { Loading } from "../../../ui/State";

interface Props {
  player: Player | null;
  heading: string;
  reason: string;
  /** What the nickname's button says, and what follows once it is saved. */
  action?: string;
  onNamed?: () => void;
}

/** The code and then the nickname, without leaving the page. */
export function Door({ player, heading, reason, action, onNamed }: Props) {
  async function save(nickname: string): Promise<Problem | undefined> {
    const problem = await rename(nickname);
    if (!problem) onNamed?.();
    return problem;
  }

  if (!player || player.guest) {
    return (
      <>
        <SignedOutNotice />
        <SignIn heading={heading} reason={reason} />
      </>
    );
  }
  return (
    <>
      <h2>{words.nickname.heading}</h2>
      <p class="muted">{words.nickname.text}</p>
      <NicknameForm
        initial={guestName.read()}
        action={action ?? words.nickname.action}
        focused
        onSubmit={save}
      />
    </>
  );
}

/** Stands in until the server has said who is here. */
export function Unanswered({ heading }: { heading?: "h1" | "h2" }) {
  const problem = useStore(playerProblem);
  if (!problem) return <Loading />;
  return (
    <ProblemState
      heading={heading}
      title={words.failed}
      problem={problem}
      onRetry={refreshPlayer}
    />
  );
}
