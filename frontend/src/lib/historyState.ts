import { prerendering } from "./prerendering";

// What only this tab is looking at goes in its history entry, which a reload and Back both restore.

export function recall<T>(name: string): T | undefined {
  return prerendering ? undefined : history.state?.[name];
}

export function remember(name: string, value: unknown, address?: string): void {
  try {
    history.replaceState({ ...history.state, [name]: value }, "", address);
  } catch {
    // Safari refuses a page that does this too often. Only a reload would notice.
  }
}

/** True once for each history entry: on arriving, and not after a reload or Back. */
export function isArriving(): boolean {
  const arriving = !recall("arrived");
  remember("arrived", true);
  return arriving;
}
