import { latestOverview } from "../../account/player";
import { lastPlayer } from "../../account/saves/lastPlayer";
import { useStore } from "../../lib/store";
import { clubNotes } from "./saves/clubs";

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
