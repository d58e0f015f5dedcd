// Fetched by `earlyLanguageAndTheme.ts` for a browser that is too old. That browser may be able to run neither the
// catalogue nor the style sheets, so this has its own words and looks, and calls only ES5.

import type { Language } from "../text/catalogue";

const WORDS: Record<Language, string> = {
  en: "This browser is too old for Dicehall's games. They need Chrome or Edge 117, Firefox 121, Safari 16.4, or later. The rules can still be read.",
  fr: "Ce navigateur est trop ancien pour les jeux de Dicehall. Il leur faut Chrome ou Edge 117, Firefox 121, Safari 16.4, ou plus récent. Les règles restent lisibles.",
  es: "Este navegador es demasiado antiguo para los juegos de Dicehall. Necesitan Chrome o Edge 117, Firefox 121, Safari 16.4 o posterior. Las reglas aún se pueden leer.",
};

function tell(): void {
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent = WORDS[document.documentElement.lang as Language];
  notice.style.cssText = "margin:0;padding:12px 16px;background:#f9dd8f;color:#2b1a05";
  document.body.insertBefore(notice, document.body.firstChild);
}

if (document.body) tell();
else document.addEventListener("DOMContentLoaded", tell);
