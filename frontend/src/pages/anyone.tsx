import { useState } from "preact/hooks";
import { AwaitingPlayer } from "../account/AwaitingPlayer";
import { usePlayer } from "../account/player";
import { signInPath } from "../account/returnPath";
import { SeatForm } from "../features/online/lobby/SeatForm";
import { AccountsOnly, QueueScreen } from "../features/online/queue/QueueScreen";
import { Waiting } from "../features/online/queue/Waiting";
import { hasAccount } from "../lib/saves/owner";
import { useGet } from "../net/useGet";
import type { Meta } from "../shell/Frame";
import words from "../text/en/queue";
import { useFocusRescue } from "../ui/focus";
import { useListener } from "../ui/useListener";

export const meta = (): Meta => ({ ...words, card: "knucklebones" });

/** Being here is being in the queue, so a reload keeps waiting. */
export default function Anyone() {
  const player = usePlayer();

  // Someone new is told of a hall that takes no guests before they think of a nickname.
  const site = useGet("GET /site", undefined, player === undefined ? !hasAccount() : !player);
  const [waits, setWaits] = useState(0);
  const restart = () => setWaits((count) => count + 1);
  useFocusRescue(String(Boolean(player?.nickname)));
  useListener("pageshow", ({ persisted }) => persisted && restart());

  if (player?.nickname) {
    return <Waiting key={`${player.id} ${waits}`} player={player} onRestart={restart} />;
  }
  if (player === null && site.data?.email_domains?.length) return <AccountsOnly />;
  if (player || (player === null && (site.data || site.problem))) {
    return (
      <QueueScreen title={words.title}>
        <p class="muted">{words.terms}</p>
        <SeatForm action={words.find} hint={words.nicknameHint} sit={async () => undefined} />
        {!player && (
          <p class="muted queue-note">
            {words.asGuest} <a href={signInPath()}>{words.signIn}</a>
          </p>
        )}
      </QueueScreen>
    );
  }
  return <AwaitingPlayer heading="h1" title={words.title} failed={words.refused} />;
}
