// A browser has a set of saves for each account, and one for nobody. Guests play in nobody's.

import type { ReadonlyStore } from "../store";
import { type LastPlayer, lastPlayer, legacySync } from "./player";

/** An account's id, or `NOBODY`. */
export type Owner = string;

export const NOBODY: Owner = "nobody";
/** Stands for the keys that name no owner, whoever's they are. */
export const PLAIN: Owner = "";

export function ownerFor(player: LastPlayer["player"]): Owner {
  return player?.guest === false ? player.id : NOBODY;
}

/** Whose saves the pages show. */
export const owner: ReadonlyStore<Owner> = {
  read: () => ownerFor(lastPlayer.read().player),
  subscribe: lastPlayer.subscribe,
};

/**
 * Whose saves lie under the plain keys: nobody's, once `sync/upgrade.ts` is done. Earlier versions
 * kept everything there, and it belongs to the account that was using it.
 */
export function plainOwner(): Owner {
  return legacySync.read()?.link?.account ?? lastPlayer.read().plainOwner ?? owner.read();
}

export function namedKey(name: string, whose: Owner): string {
  return whose ? `dicehall.${whose}.${name}` : `dicehall.${name}`;
}

/** A save that has yet to move is used where it lies, so no moment of an upgrade is without it. */
export function keyOf(name: string, whose: Owner): string {
  const named = namedKey(name, whose);
  const unmoved = whose === plainOwner() && localStorage.getItem(named) === null;
  return unmoved ? namedKey(name, PLAIN) : named;
}

/** A hint that costs no request. The sign-in may have ended since. */
export function hasAccount(): boolean {
  return owner.read() !== NOBODY;
}
