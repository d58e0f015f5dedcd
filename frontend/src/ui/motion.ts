import { settings } from "./settings";

const PACES = { relaxed: 1.6, normal: 1, quick: 0.45 };

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A pause or an animation's length in milliseconds, at the player's chosen speed. */
export function paced(milliseconds: number): number {
  return milliseconds * PACES[settings.read().speed];
}

/** Animates an element at the player's speed, unless they prefer no motion. */
export function animate(
  element: Element | null | undefined,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  { duration, delay = 0, ...options }: KeyframeAnimationOptions & { duration: number },
): Animation | undefined {
  if (prefersReducedMotion()) return undefined;
  const timing = { duration: paced(duration), delay: paced(delay) };
  return element?.animate(frames, { fill: "backwards", ...timing, ...options });
}

/** Jumps to the end of what is moving, so that a quick player never waits. */
export function finishAnimations(within: Element | null): void {
  for (const animation of within?.getAnimations({ subtree: true }) ?? []) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
}
