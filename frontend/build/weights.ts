import { copyFileSync } from "node:fs";
import type { Plugin } from "vite";

const SOURCE = new URL("../src/games/knucklebones/oracle/weights.json", import.meta.url);
const IN_PACKAGE = new URL(
  "../../shared/dicehall/games/knucklebones/oracle-weights.json",
  import.meta.url,
);

/** Gives the server the Oracle's weights. A symbolic link would not survive every checkout. */
export function weights(): Plugin {
  return { name: "dicehall:weights", writeBundle: () => copyFileSync(SOURCE, IN_PACKAGE) };
}
