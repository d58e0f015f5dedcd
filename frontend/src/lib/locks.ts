/**
 * Runs the task while no other tab runs one of that name. Plain HTTP pages have no locks, and a
 * browser that blocks site data refuses them: there it just runs.
 */
export async function oneTabAtATime<T>(name: string, task: () => Promise<T>): Promise<T> {
  let running: Promise<T> | undefined;
  const run = () => (running ??= task());
  await navigator.locks?.request(`dicehall.${name}`, run).catch(() => {});
  return run();
}
