import { type ReadonlyStore, useStore } from "../../lib/store";
import { SECTIONS } from "./records/sections";

const hasPlayed: ReadonlyStore<boolean> = {
  read: () => SECTIONS.some(({ save }) => Object.keys(save.read()).length > 0),
  subscribe(listener) {
    const stops = SECTIONS.map(({ save }) => save.subscribe(listener));
    return () => {
      for (const stop of stops) stop();
    };
  },
};

/** Whether whoever is here has finished a game, and so has something to look back on. */
export function useHasPlayed(): boolean {
  return useStore(hasPlayed);
}
