// Taking an account's set off this device, which only its player can ask for.

import { forgetJudgements } from "../../../games/knucklebones/history/cache";
import { forgetDrafts } from "../../../lib/saves/drafts";
import { keyOf } from "../../../lib/saves/owner";
import { merge } from "../records/merge";
import { OWN_SAVES, progressOf, SECTIONS } from "../records/sections";
import { countOf, gamesOf } from "./claim";
import { listed } from "./entries";
import { readLog, sync } from "./run";
import { accounts } from "./saves/accounts";
import { stashes } from "./saves/earlier";

export interface Risk {
  /** How many games the server has not just shown that it holds. */
  readonly onlyHere: number;
  readonly reached: boolean;
}

export function hasGames(account: string): boolean {
  return countOf(gamesOf(account)) + countUnreadable(account) > 0;
}

function countUnreadable(account: string): number {
  const saves = SECTIONS.map(({ save }) => save.of(account));
  return saves.reduce(
    (sum, save) => sum + save.unreadableKeys().length + Number(!!save.fault()),
    0,
  );
}

/** Sends what may be sent, and then compares the set with all that the server holds. */
export async function riskOfRemoving(account: string): Promise<Risk> {
  await sync(true);
  const log = await readLog(account);
  const whole = merge(log ?? {}, progressOf(account), "own");
  const entries = listed(whole).filter(({ section, id }) => log?.[section]?.[id] === undefined);
  const onlyHere = countOf({ ...gamesOf(account), entries }) + countUnreadable(account);
  return { onlyHere, reached: log !== null };
}

export function removeSet(account: string): void {
  try {
    // The log's state goes first: beside a part of the games, it would keep the rest from coming back.
    for (const name of OWN_SAVES.toReversed()) localStorage.removeItem(keyOf(name, account));
  } catch {
    // A browser that withholds its storage has kept nothing.
  }
  stashes.update(({ [account]: _, ...others }) => others);
  accounts.update(({ [account]: _, ...others }) => others);
  forgetDrafts(account);
  void forgetJudgements();
}
