import { namedAccount, onPlayerChange, refreshPlayer } from "../../../account/player";
import type { Player } from "../../../net/types";
import { forgetAnswers } from "../../../net/useGet";
import type { Entry } from "../../../ui/Leaderboard";

/** The rows that this page has seen to be its player's, by tag. They outlast a sign-out. */
const owners = new Map<string, Player>();

onPlayerChange((now, before) => {
  for (const [tag, { id }] of owners) if (id === now?.id) owners.set(tag, now);
  // A rename or a deletion changes the public pages too.
  if (namedAccount(before)) forgetAnswers("/boards");
});

export function noteOwnRow(tag: string, player: Player): void {
  owners.set(tag, player);
}

/** A page fetched just after a rename may come from a cache, with the old name. */
export function withLatestName(entry: Entry): Entry {
  const owner = owners.get(entry.tag);
  return owner ? { ...entry, nickname: owner.nickname } : entry;
}

/** Asks for the boards again, and for the player, whom another device may have renamed. */
export function refreshBoards(player: Player | null): void {
  owners.clear();
  forgetAnswers("/boards");
  if (player) void refreshPlayer();
}
