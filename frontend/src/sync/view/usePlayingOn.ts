import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SECTIONS } from "../../progress";
import { ownEntries, unsentEntries } from "../entries";
import { ledger } from "../saves/ledger";

/** A download is in the saves a moment before the ledger knows of it. */
const SETTLE_MS = 300;
const PRESSES = ["click", "keydown"];

/**
 * Calls back when a game is finished by a player who has had `notice` in view. Records also arrive
 * by themselves, so only those count that follow a press made since then.
 */
export function usePlayingOn(notice: RefObject<HTMLElement | null>, onPlayed: () => void): void {
  useLayoutEffect(() => {
    let seen = false;
    let before: number | undefined;
    let soon: ReturnType<typeof setTimeout>;

    const watcher = new IntersectionObserver(
      (sightings) => {
        seen ||= sightings.some(({ intersectionRatio }) => intersectionRatio >= 0.5);
      },
      { threshold: 0.5 },
    );
    function onPress(): void {
      if (seen) before ??= countPlayedHere();
    }
    function onWrite(): void {
      clearTimeout(soon);
      soon = setTimeout(() => {
        if (before !== undefined && countPlayedHere() > before) onPlayed();
      }, SETTLE_MS);
    }

    if (notice.current) watcher.observe(notice.current);
    for (const press of PRESSES) addEventListener(press, onPress, true);
    const stops = SECTIONS.map(({ save }) => save.subscribe(onWrite));
    return () => {
      watcher.disconnect();
      for (const press of PRESSES) removeEventListener(press, onPress, true);
      for (const stop of stops) stop();
      clearTimeout(soon);
    };
  }, []);
}

function countPlayedHere(): number {
  const { link } = ledger.read();
  return (link ? unsentEntries(link) : ownEntries()).length;
}
