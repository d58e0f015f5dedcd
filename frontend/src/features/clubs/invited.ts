// A newcomer may wander off, or sign in from another page. Their invitation waits for a day.
import { useEffect } from "preact/hooks";
import { DAY_MS } from "../../lib/days";
import { useStore } from "../../lib/store";
import { clubNotes } from "./saves/clubs";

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
