import "../Aside.css";
import { useState } from "preact/hooks";
import { playAs } from "../../../account/actions";
import { NicknameForm } from "../../../account/NicknameForm";
import { usePlayer } from "../../../account/player";
import { SignedOutNotice } from "../../../account/SignedOutNotice";
import { lastPlayer } from "../../../lib/saves/player";
import { useStore } from "../../../lib/store";
import type { Problem } from "../../../net/problems";
import { RequestButton } from "../../../net/RequestButton";
import words from "../../../text/en/match";
import { Button } from "../../../ui/Button";

interface Props {
  action: string;
  /** Who will see the nickname, if not those with a link. */
  hint?: string;
  /** Starts or joins the match, once the browser is someone. */
  sit: () => Promise<Problem | undefined>;
}

/** The last step before a seat: one tap for someone known, and a nickname first for anyone else. */
export function SeatForm({ action, hint, sit }: Props) {
  const [confirmed, remembered] = [usePlayer(), useStore(lastPlayer).player];
  // Else a tap before the server's answer would find an empty form, and be lost.
  const player = confirmed === undefined ? remembered : confirmed;
  const nickname = player?.nickname;
  // News of who the browser is must not take the box away from someone who is typing in it.
  const [typing, setTyping] = useState(false);

  async function sitAs(name: string): Promise<Problem | undefined> {
    return (await playAs(name)) ?? sit();
  }

  if (!nickname || typing) {
    return (
      <div class="stack" onInput={() => setTyping(true)}>
        <SignedOutNotice offerSignIn />
        <NicknameForm
          initial={nickname}
          focused={typing}
          action={action}
          hint={hint ?? words.nicknameHint}
          onSubmit={sitAs}
        />
      </div>
    );
  }
  return (
    <div class="stack">
      <div class="match-aside">
        <strong>{words.playingAs(nickname)}</strong>
        {player.guest && (
          <Button kind="quiet" onClick={() => setTyping(true)}>
            {words.changeName}
          </Button>
        )}
      </div>
      <RequestButton kind="primary" request={() => sitAs(nickname)}>
        {action}
      </RequestButton>
    </div>
  );
}
