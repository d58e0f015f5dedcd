/** Celebrates with a burst of paper from the middle of the screen, if its script can be had. */
export function throwConfetti(delay = 0): void {
  import("./confettiBurst").then(({ burst }) => burst(delay)).catch(() => {});
}
