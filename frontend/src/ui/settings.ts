import * as v from "valibot";
import { createSave } from "../lib/saves/save";
import { LANGUAGES } from "../text/catalogue";

export const THEMES = ["system", "dark", "light"] as const;
export const SPEEDS = ["relaxed", "normal", "quick"] as const;

const schema = v.object({
  sound: v.boolean(),
  vibration: v.boolean(),
  shortcuts: v.boolean(),
  /** Whether the computer opponents say their lines. */
  talk: v.boolean(),
  theme: v.picklist(THEMES),
  speed: v.picklist(SPEEDS),
  language: v.picklist(["system", ...LANGUAGES]),
});

export type Settings = v.InferOutput<typeof schema>;

export const settings = createSave<Settings>({
  name: "settings",
  perEntry: true,
  schema,
  initial: {
    sound: true,
    vibration: true,
    shortcuts: true,
    talk: true,
    theme: "system",
    speed: "normal",
    language: "system",
  },
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}
