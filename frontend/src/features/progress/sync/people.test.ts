import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { here, newBrowser, resetServer, server } from "./testing/fakeServer";

vi.mock("../../../lib/prerendering", () => ({ prerendering: false }));

const { signOut } = await import("../../../account/actions");
const { askForCode, signIn } = await import("../../../account/codes");
const { refreshPlayer } = await import("../../../account/player");

const { NOBODY, owner } = await import("../../../lib/saves/owner");

const { askAgain, claim, leave, noteMailbox, offerTo } = await import("./claim");
const { entriesOf } = await import("./entries");
const { removeSet, riskOfRemoving } = await import("./removal");
const { sync } = await import("./run");
const { PLAYS, play } = await import("./testing/plays");
const { accounts, noteAccount } = await import("./saves/accounts");

const DAYS = ["2027-02-28", "2027-03-01"];
const PEOPLE = ["ana", "bo", "visitor"];

const personOf = (account) => account.replace(/\d+$/, "");
const timesIn = (entries) => entries.map(({ value }) => value.at);
/** Requests that the page started by itself end before another browser's turn. */
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Two browsers and a hall, with a record of who played each game. */
function newWorld(seen) {
  resetServer();
  const browsers = [newBrowser(), newBrowser()];
  const games = new Map();
  let backup = structuredClone(server.data);
  const account = () => (owner.read() === NOBODY ? undefined : owner.read());

  function everywhere() {
    const current = here.browser;
    const sets = browsers.flatMap((browser) => {
      here.browser = browser;
      const owners = [NOBODY, ...Object.keys(accounts.read())];
      return owners.map((whose) => ({ browser, whose, times: timesIn(entriesOf(whose)) }));
    });
    here.browser = current;
    const logs = Object.entries(server.data.logs).map(([whose, log]) => ({
      whose,
      times: timesIn(log),
    }));
    return [...sets, ...logs];
  }

  const steps = {
    async signIn(person) {
      await steps.signOut();
      if (person === "visitor") return;
      await askForCode(person);
      await signIn("123456");
      noteMailbox();
    },
    async signOut() {
      if (account()) signOut(account());
      await refreshPlayer();
    },
    async signOutOffline() {
      navigator.onLine = false;
      const online = fetch;
      vi.stubGlobal("fetch", () => Promise.reject(new Error("offline")));
      if (account()) signOut(account());
      await settle();
      vi.stubGlobal("fetch", online);
      navigator.onLine = true;
    },
    async signOutAndRemove() {
      const leaving = account();
      if (!leaving || (await riskOfRemoving(leaving)).onlyHere > 0 || !account()) return;
      seen.removed += entriesOf(leaving).length;
      await steps.signOut();
      removeSet(leaving);
    },
    keep: () => account() && noteAccount(account(), { keeps: true }),
    decline: () => account() && noteAccount(account(), { keeps: false }),
    /** People tell the truth, and take no pile that has someone else's game in it. */
    answer() {
      for (let offer = account() && offerTo(account()); offer; offer = offerTo(account())) {
        const offered = timesIn(offer.entries).map((time) => games.get(time));
        const mine = offered.every(({ person }) => person === personOf(account()));
        seen[offer.from === NOBODY ? (mine ? "claimed" : "left") : "inherited"]++;
        (mine ? claim : leave)(account(), offer);
        expect(offerTo(account())?.from, "asked twice").not.toBe(offer.from);
        if (mine) for (const game of offered) game.signedOutAt = undefined;
      }
    },
    sync: () => sync(true),
    lapse: () => server.sessions.delete(here.browser.cookie?.session),
    backUp() {
      backup = structuredClone(server.data);
    },
    restore() {
      // A game whose player removed it from the device, and that the backup lacks, is the host's loss.
      const onDevices = everywhere().flatMap(({ browser, times }) => (browser ? times : []));
      const kept = new Set([...onDevices, ...timesIn(Object.values(backup.logs).flat())]);
      for (const [time, game] of games) game.lostByHost = !kept.has(time);
      server.data = structuredClone(backup);
      server.sessions.clear();
    },
  };

  async function take({ browser, action, pick }) {
    here.browser = browsers[browser];
    vi.setSystemTime(Date.now() + 1);
    const person = PEOPLE[pick % 3];
    if (!PLAYS[action]) await steps[action](person);
    else if (play(action, DAYS[pick % 2])) {
      const game = account()
        ? { person: personOf(account()) }
        : { person, signedOutAt: here.browser };
      games.set(Date.now(), game);
    }
    await settle();
  }

  function check() {
    const places = everywhere();
    for (const { browser, whose, times } of places) {
      expect(new Set(times).size, "doubled").toBe(times.length);
      const strangers = times.filter((time) => {
        const { person, signedOutAt } = games.get(time);
        return whose === NOBODY
          ? signedOutAt !== browser
          : signedOutAt || person !== personOf(whose);
      });
      expect(strangers, `shown to ${whose}`).toEqual([]);
    }
    const kept = new Set(places.flatMap(({ times }) => times));
    expect(
      [...games].filter(([time, game]) => !kept.has(time) && !game.lostByHost),
      "lost",
    ).toEqual([]);
  }

  /** With every question answered, each account has all its games on both browsers. */
  async function finish() {
    for (const person of ["ana", "bo"]) {
      for (const [round, browser] of [...browsers, ...browsers].entries()) {
        here.browser = browser;
        vi.setSystemTime(Date.now() + 1);
        await steps.signIn(person);
        askAgain(account());
        steps.keep();
        steps.answer();
        await steps.sync();
        if (round < browsers.length) continue;
        const own = [...games].filter(
          ([, game]) => game.person === person && !game.signedOutAt && !game.lostByHost,
        );
        expect(timesIn(entriesOf(account())).sort()).toEqual(own.map(([time]) => time));
        seen.uncounted += entriesOf(account()).filter(({ section }) =>
          /^uncounted/.test(section),
        ).length;
      }
    }
  }

  async function open() {
    for (const browser of browsers) {
      here.browser = browser;
      await refreshPlayer();
    }
  }

  return { open, take, check, finish };
}

const OFTEN = [...Object.keys(PLAYS), "signIn", "signIn", "keep", "answer", "sync", "sync"];
const SELDOM = [
  "signOut",
  "signOutOffline",
  "signOutAndRemove",
  "decline",
  "lapse",
  "backUp",
  "restore",
];
const step = fc.record({
  browser: fc.nat(1),
  action: fc.constantFrom(...OFTEN, ...OFTEN, ...SELDOM),
  pick: fc.nat(5),
});

test("whatever two accounts and a visitor do on two browsers, no game is lost, doubled or another's", {
  tags: ["slow"],
}, async () => {
  const seen = { claimed: 0, left: 0, inherited: 0, removed: 0, uncounted: 0 };
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 40, maxLength: 90 }),
    async (steps) => {
      const world = newWorld(seen);
      await world.open();
      for (const each of steps) {
        await world.take(each);
        world.check();
      }
      await world.finish();
      world.check();
    },
  );
  await fc.assert(property, { seed: 18, numRuns: 100, endOnFailure: true });
  // The steps must have reached each of the hard cases.
  for (const [what, times] of Object.entries(seen)) expect(times, what).toBeGreaterThan(4);
});
