import { refreshPlayer } from "../../../account/player";
import { dayAt } from "../../../lib/days";
import { download } from "../../../lib/download";
import { NOBODY, owner } from "../../../lib/saves/owner";
import { api } from "../../../net/api";
import { isGame, merge } from "../records/merge";
import { progressOf } from "../records/sections";
import { readLog, sync } from "../sync/run";
import { makeExport } from "./format";

/** Saves all that is the player's to a file. Says whether the server's part could be fetched. */
export async function exportFile(): Promise<boolean> {
  const whose = owner.read();
  const signedIn = whose !== NOBODY;
  if (signedIn) await sync(true);
  const [log, account] = signedIn ? await Promise.all([readLog(whose), readAccount()]) : [{}];
  // They left meanwhile, and the file is not for the next person.
  if (owner.read() !== whose) return true;

  const whole = merge(progressOf(whose), log ?? {}, "incoming");
  // An undone game is gone by now, and earlier versions would refuse the word of it.
  const tables = Object.entries(whole.tableGames ?? {}).filter(([, game]) =>
    isGame("tableGames", game),
  );
  save(makeExport({ ...whole, tableGames: Object.fromEntries(tables) }, account ?? undefined));
  return log !== null && account !== null;
}

async function readAccount(): Promise<object | null> {
  const [{ data: overview }, rating, clubs] = await Promise.all([
    refreshPlayer(),
    api("GET /me/rating"),
    api("GET /me/clubs"),
  ]);
  const player = overview?.player;
  // An account with no nickname has neither.
  if (!player || (player.nickname !== null && (rating.problem || clubs.problem))) return null;
  const { email } = overview;
  return {
    email,
    nickname: player.nickname,
    avatar: player.avatar,
    rating: rating.data ?? null,
    clubs: clubs.data?.clubs ?? [],
  };
}

function save(text: string): void {
  download(new File([text], `dicehall-${dayAt(Date.now())}.json`, { type: "application/json" }));
}
