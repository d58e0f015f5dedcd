const PAUSES_MS = [400, 1500];

/**
 * Makes up to three tries, while `deservesAnother` holds of the outcome and the browser has a network.
 * A network that has just come back often fails its first requests.
 */
export async function withRetries<T>(
  tryOnce: () => Promise<T>,
  deservesAnother: (outcome: T) => boolean,
): Promise<T> {
  let outcome = await tryOnce();
  for (const pause of PAUSES_MS) {
    if (!deservesAnother(outcome) || !navigator.onLine) break;
    // The spread keeps a crowd that failed together from coming back together.
    await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
    outcome = await tryOnce();
  }
  return outcome;
}
