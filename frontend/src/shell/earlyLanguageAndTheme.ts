// A classic script that runs before the first paint, so that no page flashes in the wrong theme,
// language or table. The oldest browsers run it too: it can import types only, and call only ES5.

import type { LastPlayer } from "../lib/saves/player";
import type { Language } from "../text/catalogue";
import type { Settings } from "../ui/settings";

declare const TOO_OLD_SCRIPT: string;

const root = document.documentElement;
const given = (document.currentScript as HTMLElement).dataset;
const saved = read<Settings>("settings");

function read<Data>(name: string): Partial<Data> {
  try {
    return JSON.parse(localStorage[`dicehall.${name}`]).data || {};
  } catch {
    return {}; // Nothing is saved, or storage is withheld.
  }
}

const spoken: string[] = ["en", "fr", "es"] satisfies Language[];
const wanted = [String(saved.language)]
  .concat(navigator.languages || navigator.language)
  .map((tag) => tag.split("-")[0] as string);
root.lang = wanted.filter((code) => spoken.indexOf(code) + 1)[0] || "en";
root.setAttribute("data-theme", saved.theme || "system");

const player = read<LastPlayer>("player").player;
const set = player && !player.guest ? `${player.id}.` : "";
const look = read<{ look: string }>(`${set}collection`).look;
if (look) {
  root.setAttribute("data-look", look);
  // Only a sheet that the parser meets holds up the first paint in every browser.
  document.write(`<link rel="stylesheet" href="${given.looks}">`);
}

// Else the page's script would ask for its translation a round trip later.
for (const file of given[root.lang]?.split(" ") ?? []) {
  const link = document.head.appendChild(document.createElement("link"));
  link.rel = "modulepreload";
  link.href = `/${file}`;
}

// The first look at the cookies is slow, and the first formatter loads the locale data. Both are
// done while the scripts download, unless that would hold up a first frame that needs no formatter.
setTimeout(() => [document.cookie, given.quick || (0).toLocaleString(root.lang)]);

// These came last: `:has` to Firefox 121, subgrid to Chrome 117, and `lh` to Safari 16.4.
const newest = "selector(:has(a)) and (grid-template-rows:subgrid) and (top:1lh)";
if (!("toSorted" in [] && CSS.supports(newest))) {
  document.head.appendChild(document.createElement("script")).src = TOO_OLD_SCRIPT;
}
