/** @jsxImportSource preact */
import { renderToString } from "preact-render-to-string";
import { Frame, fullTitle, type Page } from "../src/shell/Frame";
import type { Language } from "../src/text/catalogue";
import words from "../src/text/en/common";

interface Assets {
  early: string;
  /** The sheet of earned tables and dice, which the early script adds for those who use them. */
  looks: string;
  /** The page's own script comes last. */
  scripts: string[];
  styles: string[];
  /** The further scripts that the page needs to start in another language. */
  translation(language: Language): string[];
}

const pages = import.meta.glob<Page>("../src/pages/**/*.tsx", { eager: true });

export function renderDocument(route: string, assets: Assets): string {
  const page = pages[`../src/pages/${route}.tsx`] as Page;
  const { title, description, card = "hall", unlisted, quickStart } = page.meta();
  const html = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <title>{fullTitle(title)}</title>
        <meta name="description" content={description} />
        {unlisted && <meta name="robots" content="noindex" />}
        <meta name="theme-color" content="#21140c" />
        <meta property="og:site_name" content="Dicehall" />
        <meta property="og:type" content="website" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:image" content={`/cards/${card}.jpg`} />
        <meta property="og:image:width" content="1200" />
        <meta property="og:image:height" content="630" />
        <meta name="twitter:card" content="summary_large_image" />
        <link rel="icon" href="/icons/icon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/icons/apple.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <script
          src={`/${assets.early}`}
          data-looks={`/${assets.looks}`}
          data-fr={assets.translation("fr").join(" ")}
          data-es={assets.translation("es").join(" ")}
          data-quick={quickStart}
        />
        {assets.styles.map((file) => (
          <link key={file} rel="stylesheet" href={`/${file}`} />
        ))}
        {assets.scripts.slice(0, -1).map((file) => (
          <link key={file} rel="modulepreload" href={`/${file}`} />
        ))}
        <script type="module" src={`/${assets.scripts.at(-1)}`} />
      </head>
      <body data-route={route}>
        <noscript>{words.needsScript}</noscript>
        <div id="hall">
          <Frame path={route === "index" ? "/" : `/${route}`}>
            <page.default />
          </Frame>
        </div>
      </body>
    </html>,
  );
  if (/<[^>]+ style=/.test(html)) {
    throw new Error(`${route} prerenders a style attribute, which the CSP would block.`);
  }
  return `<!doctype html>${html}`;
}
