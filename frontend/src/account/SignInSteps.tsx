import type { Problem } from "../net/problems";
import type { Player } from "../net/types";
import { rename } from "./actions";
import { guestName } from "./codes";
import { NicknameForm } from "./NicknameForm";
import { SignedOutNotice } from "./SignedOutNotice";
import { SignIn } from "./SignIn";

interface Props {
  player: Player | null;
  /** The sign-in's heading, and why one would sign in. */
  heading: string;
  reason: string;
  /** Replaces the words for a sign-in that has lapsed. */
  lapsed?: string;
  nickname: { heading: string; text: string; action: string };
  /** Replaces what the nickname's button says. */
  action?: string;
  onNamed?: () => void;
}

/** The code and then the nickname, without leaving the page. */
export function SignInSteps({ player, heading, reason, lapsed, nickname, action, onNamed }: Props) {
  async function save(name: string): Promise<Problem | undefined> {
    const problem = await rename(name);
    if (!problem) onNamed?.();
    return problem;
  }

  if (!player || player.guest) {
    return (
      <>
        <SignedOutNotice lapsed={lapsed} />
        <SignIn heading={heading} reason={reason} />
      </>
    );
  }
  return (
    <>
      <h2>{nickname.heading}</h2>
      <p class="muted">{nickname.text}</p>
      <NicknameForm
        initial={guestName.read()}
        action={action ?? nickname.action}
        focused
        onSubmit={save}
      />
    </>
  );
}
