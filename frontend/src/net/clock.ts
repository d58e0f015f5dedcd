/** How far the server's clock is ahead of this device's, in milliseconds. */
let lead = 0;
let latest = 0;

/** No request takes longer. A stamp from further back means that the server's clock was changed. */
const OVERTAKEN_MS = 10_000;

/** The time by the server's clock, once any answer has told it. Until then, the device's. */
export function serverNow(): number {
  return Date.now() + lead;
}

export function noteServerTime(stamp: string | null): void {
  const time = Date.parse(stamp ?? "");
  // An answer that was held up would put seconds back on a player's clock.
  if (Number.isNaN(time) || (time < latest && latest - time < OVERTAKEN_MS)) return;
  latest = time;
  lead = time - Date.now();
}
