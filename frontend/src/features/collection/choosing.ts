// A synced record never changes, so each choice is a new one, and the latest of each part stands.

import { newId } from "../../lib/saves/save";
import { HOUSE_LOOK, type Look, type Part, type Prize } from "./prizes";
import { type Choices, choices, LAST_MOMENT } from "./saves";

/** Ids settle a tie, so that every device agrees. */
function latestOf(all: Choices, part: Part): [id: string, choice: Choices[string]] | undefined {
  return Object.entries(all)
    .filter(([, choice]) => choice.part === part)
    .sort(([id, one], [otherId, other]) => one.at - other.at || (id < otherId ? -1 : 1))
    .at(-1);
}

/** The ids of the choices that stand. The others need not be kept, or sent. */
export function standingChoices(all: Choices): (string | undefined)[] {
  return [latestOf(all, "table")?.[0], latestOf(all, "dice")?.[0]];
}

export function chosenLook(all: Choices): Look {
  const chosen = (part: Part) => latestOf(all, part)?.[1].name ?? HOUSE_LOOK[part];
  return { table: chosen("table"), dice: chosen("dice") };
}

export function choose({ part, name }: Prize): void {
  choices.update((all) => {
    const before = latestOf(all, part)?.[1];
    if (before?.name === name) return all;
    // It must outrank the one that it replaces, even if another device's clock ran ahead.
    const at = Math.min(Math.max(Date.now(), (before?.at ?? 0) + 1), LAST_MOMENT);
    const others = Object.entries(all).filter(([, choice]) => choice.part !== part);
    return { ...Object.fromEntries(others), [newId()]: { part, name, at } };
  });
}
