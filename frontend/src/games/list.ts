import type { GameInfo } from "./contract";

/**
 * Every game, by its name in the API, in the order in which they are offered. Its folder has that
 * name, and three default exports: a `GameInfo` in `info.ts`, an `OnlineGame` in `online/index.ts`,
 * and a `GameHistory` in `history/index.tsx`. They are apart so that a page loads only its own kind.
 */
export const GAME_NAMES = [
  "knucklebones", // The first is the form's default.
  "four-throws",
] as const;

export type GameName = (typeof GAME_NAMES)[number];

/** Sorts what `import.meta.glob` found in the games' folders by game. */
export function byGame<Part>(files: Record<string, Part>): Record<GameName, Part> {
  const parts = GAME_NAMES.map((game) => {
    const path = Object.keys(files).find((each) => each.includes(`/${game}/`));
    if (!path) throw new Error(`games/${game} lacks a file like ${Object.keys(files)[0]}.`);
    return [game, files[path]];
  });
  return Object.fromEntries(parts);
}

export const GAMES = byGame(
  import.meta.glob<GameInfo>("./*/info.ts", { eager: true, import: "default" }),
);
