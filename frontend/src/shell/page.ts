import type { ComponentType } from "preact";

export interface Meta {
  title: string;
  description: string;
  /** The link preview's picture, from `public/cards`. */
  card?: "hall" | "knucklebones" | "invitation" | "puzzles";
  /** Keeps the page out of search engines. */
  unlisted?: boolean;
}

/** What a file in `pages/` exports. */
export interface Page {
  default: ComponentType;
  meta(): Meta;
}

export function fullTitle(title: string): string {
  return `${title} · Dicehall`;
}
