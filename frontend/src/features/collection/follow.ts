import "./looks.css";
import { choices, collectionNotes } from "./saves";

let following = false;

/** Keeps the page in the look of whoever is here, as they, their choice or their stars change. */
export function followLook(): void {
  if (following) return;
  following = true;
  for (const save of [collectionNotes, choices]) save.subscribe(showLook);
  showLook();
}

function showLook(): void {
  const { look } = collectionNotes.read();
  if (look) document.documentElement.dataset.look = look;
  else delete document.documentElement.dataset.look;

  // Only a choice needs the stars counted, and the ladder's page counts them anyway.
  if (look || Object.keys(choices.read()).length > 0 || isAtLadder()) {
    // On failure the look stays as it is, until the next change or page.
    import("./EarnedLook")
      .then(({ checkEarnedLook }) => checkEarnedLook(isAtLadder()))
      .catch(() => {});
  }
}

const isAtLadder = (): boolean => document.body.dataset.route === "knucklebones";
