import { useState } from "preact/hooks";
import { rename } from "../../../account/actions";
import { NicknameForm } from "../../../account/NicknameForm";
import { usePlayer } from "../../../account/player";
import { isolate } from "../../../lib/isolate";
import type { Problem } from "../../../net/problems";
import words from "../../../text/en/party";
import type { PartyFeed } from "../feed";

interface Props {
  action: string;
  /** The party has just refused the present nickname, for being like another player's. */
  taken?: boolean;
  feed: PartyFeed;
  onDone?: () => void;
}

/** Changes the player's nickname and joins under it, which also renames a seat that they have. */
export function RenameForm({ action, taken, feed, onDone }: Props) {
  const player = usePlayer();
  const [refused] = useState(taken && player?.nickname);
  if (!player) return null;

  async function submit(nickname: string): Promise<Problem | undefined> {
    const unchanged = nickname === player?.nickname;
    const problem = (unchanged ? undefined : await rename(nickname)) ?? (await feed.join());
    if (problem && (!problem.party || problem.code === "nickname_taken")) return problem;
    onDone?.();
  }

  return (
    <>
      {refused && (
        <p class="error" role="alert">
          {words.rename.taken(isolate(refused))}
        </p>
      )}
      <NicknameForm
        initial={player.nickname}
        focused
        action={action}
        hint={player.guest ? words.invitation.hint : words.rename.account}
        onSubmit={submit}
      />
    </>
  );
}
