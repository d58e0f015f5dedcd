// A classic script that runs before the first paint, so that no page flashes in the wrong theme
// or language. It runs in the oldest browsers too: it can import types only, and call only ES5.

import type { Language } from "../text/catalogue";
import type { Settings } from "../ui/settings";

declare const TOO_OLD_SCRIPT: string;

const root = document.documentElement;
let saved: Partial<Settings> = {};
try {
  saved = JSON.parse(localStorage.getItem("dicehall.settings") as string).data || saved;
} catch {
  // Nothing is saved, or storage is withheld.
}

const spoken: string[] = ["en", "fr", "es"] satisfies Language[];
const wanted = [String(saved.language)]
  .concat(navigator.languages || navigator.language)
  .map((tag) => tag.split("-")[0] as string);
root.lang = wanted.filter((code) => spoken.indexOf(code) + 1)[0] || "en";
root.setAttribute("data-theme", saved.theme || "system");

// A page's first formatter loads the locale data, so it is made while the scripts download.
setTimeout(() => (0).toLocaleString(root.lang));

// These came last: `:has` to Firefox 121, subgrid to Chrome 117, and `lh` to Safari 16.4.
const newest = "selector(:has(a)) and (grid-template-rows:subgrid) and (top:1lh)";
if (!("toSorted" in [] && CSS.supports(newest))) {
  document.head.appendChild(document.createElement("script")).src = TOO_OLD_SCRIPT;
}
