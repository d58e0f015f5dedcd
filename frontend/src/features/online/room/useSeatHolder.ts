import { useEffect, useRef } from "preact/hooks";
import { onPlayerChange, refreshPlayer } from "../../../account/player";
import { lastPlayer } from "../../../lib/saves/player";
import { keepSocketSignedIn } from "../list/myMatches";

/** Keeps a feed and the account in step: a change in either is news to the other. */
export function useSeatHolder(
  seated: boolean,
  changePlayer: Parameters<typeof onPlayerChange>[0],
): void {
  useEffect(keepSocketSignedIn, []);
  useEffect(() => onPlayerChange(changePlayer), [changePlayer]);

  // Reading is never refused. A sign-in that has ended shows as a seat that is gone.
  const wasSeated = useRef(seated);
  useEffect(() => {
    const { player } = lastPlayer.read();
    const surprising = seated ? player === null : wasSeated.current && player;
    if (surprising) void refreshPlayer();
    wasSeated.current = seated;
  }, [seated]);
}
