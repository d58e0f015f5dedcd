import { askOnce, namedAccount, onPlayerChange } from "../../account/player";
import { addDays, type Day, dayAt, startOf } from "../../lib/days";
import { onChange } from "../../lib/saves/onChange";
import { hasAccount, owner } from "../../lib/saves/owner";
import { lastPlayer } from "../../lib/saves/player";
import { createStore } from "../../lib/store";
import { api } from "../../net/api";
import { serverNow } from "../../net/clock";
import { closingOf } from "../../net/dayClosing";
import { refetchQueries } from "../../net/useGet";
import { puzzleGoes } from "./goes";
import { puzzleDays, type Sending, sendings } from "./saves";

/** As long as the server keeps a day's answers. */
const KEPT_DAYS = 35;

const ENDINGS: Record<string, Sending["state"]> = {
  day_closed: "late",
  finished: "second",
  invalid: "refused",
};

/** Whether answers are on their way at this moment. */
export const isSending = createStore(false);

let queue = Promise.resolve();
let started = false;

/** Sends answers whenever that may have become possible. */
export function keepSending(): void {
  if (started) return;
  started = true;
  addEventListener("online", sendWaiting);
  onPlayerChange(sendWaiting);
  // Answers made signed out arrive when the player says that they are theirs.
  onChange(puzzleDays, sendWaiting);
  void sendWaiting();
}

/** Sends the answers that wait for whoever is signed in. With none, it makes no request. */
export function sendWaiting(): Promise<void> {
  queue = queue.then(async () => {
    forgetOldDays();
    const id = lastPlayer.read().player?.id;
    if (id && hasAccount()) claimOpenDays(id);
    const days = waitingFor(id).filter((day) => day in puzzleDays.read());
    if (days.length === 0 || !navigator.onLine) return;
    isSending.update(() => true);
    for (const day of days) await send(day);
    isSending.update(() => false);
  });
  return queue;
}

/** Answers made signed out are sent only if they reach an account before their day closes. */
function claimOpenDays(account: string): void {
  for (const [day, sending] of Object.entries(sendings.read())) {
    if (sending.account !== null || serverNow() >= closingOf(day)) continue;
    sendings.update((all) => ({ ...all, [day]: { ...sending, account } }));
  }
}

function waitingFor(id: string | undefined): Day[] {
  return Object.entries(sendings.read())
    .filter(([, { account, state }]) => state === "waiting" && account === id)
    .map(([day]) => day);
}

async function send(day: Day): Promise<void> {
  // The save only hints at whose cookie this is.
  const account = namedAccount((await askOnce()).data);
  const columns = puzzleGoes.read().counted[day]?.columns;
  if (!account || !columns || !waitingFor(account.id).includes(day)) return;
  const { problem } = await api("PUT /puzzles/{day}/answers", { path: { day }, body: { columns } });
  if (owner.read() !== account.id) return; // They are sent again on its return.
  const state = problem ? ENDINGS[problem.code] : "counted";
  const tooEarly = state === "late" && serverNow() < startOf(day); // This device's clock is ahead.
  if (!state || tooEarly) return;
  refetchQueries("/weeks/"); // A club's table may be on the screen already.
  sendings.update((all) => ({ ...all, [day]: { ...all[day], account: account.id, state } }));
}

function forgetOldDays(): void {
  const oldest = addDays(dayAt(Date.now()), -KEPT_DAYS);
  sendings.update((all) => {
    const kept = Object.entries(all).filter(([day]) => day >= oldest);
    return kept.length < Object.keys(all).length ? Object.fromEntries(kept) : all;
  });
}
