import type { ComponentType } from "preact";
import type { Rung } from "./computer/ladder";

/** Parts that judge the player's past games. A feature makes them, and the page hands them down. */
export interface Progress {
  /** The stars that the player has earned against an opponent. */
  readonly RungStars: ComponentType<{ rung: Rung }>;
  /** Whom the player plays like. */
  readonly LevelLine: ComponentType;
}
