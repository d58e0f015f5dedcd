import { useEffect } from "preact/hooks";
import { latestOverview } from "../../account/player";
import { DAY_MS } from "../../lib/days";
import { lastPlayer } from "../../lib/saves/player";
import { useStore } from "../../lib/store";
import { clubNotes } from "./saves";

// A newcomer may wander off, or sign in from another page. Their invitation waits for a day.

export function rememberInvitation(invitation: string, name: string): void {
  clubNotes.update((notes) => ({ ...notes, invited: { invitation, name, at: Date.now() } }));
}

export function forgetInvitation(invitation: string): void {
  clubNotes.update((notes) =>
    notes.invited?.invitation === invitation ? { ...notes, invited: undefined } : notes,
  );
}

export function useWaitingInvitation(): { invitation: string; name: string } | undefined {
  const { invited } = useStore(clubNotes);
  const expired = invited && Date.now() - invited.at > DAY_MS;
  useEffect(() => {
    if (expired) forgetInvitation(invited.invitation);
  }, [expired]);
  return expired ? undefined : invited;
}

export function noteMembership(member: string | undefined): void {
  clubNotes.update((notes) => (notes.member === member ? notes : { ...notes, member }));
}

/** Whether the player's clubs are worth asking for. Finding out costs no request. */
export function useHasClubs(): boolean {
  const { player } = useStore(lastPlayer);
  const { member } = useStore(clubNotes);
  return member !== undefined && member === player?.id;
}

latestOverview.subscribe(() => {
  const overview = latestOverview.read();
  noteMembership(overview?.clubs ? overview.player?.id : undefined);
});
