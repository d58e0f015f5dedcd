import { render } from "preact";
import { stayInEnglish, translate } from "../text/catalogue";
import words from "../text/en/common";
import { guardAgainstDoubleTaps } from "../ui/doubleTap";
import { ownKeyboard } from "../ui/keys";
import { notify } from "../ui/notices";
import { settings } from "../ui/settings";
import { Frame, fullTitle, type Page } from "./Frame";
import { prepareForOffline } from "./offline/register";
import { surviveTranslation } from "./translated";
import "../ui/styles/index.css";

/** Replaces a page's prerendered markup with the living page. */
export async function start(page: Page): Promise<void> {
  const root = document.documentElement;
  function applySettings(): void {
    const { theme, shortcuts } = settings.read();
    Object.assign(root.dataset, { theme, shortcuts });
  }
  applySettings();
  settings.subscribe(applySettings);
  guardAgainstDoubleTaps();
  ownKeyboard();

  if (!(await translate())) {
    stayInEnglish();
    notify(words.notTranslated);
  }
  const { title, asPrerendered, crowded } = page.meta();
  document.title = fullTitle(title);
  const hall = document.getElementById("hall") as HTMLElement;
  // Preact takes over the elements that it finds, and the browser keeps their layout.
  if (!asPrerendered) hall.replaceChildren();
  render(
    <Frame path={location.pathname}>
      <page.default />
    </Frame>,
    hall,
  );
  surviveTranslation(hall);
  root.dataset.ready = "";
  if (!crowded) prepareForOffline();
}
