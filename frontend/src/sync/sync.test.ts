import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import samples from "../../../tests/fixtures/saves-0.2.json";
import released from "../../../tests/fixtures/saves-v1.json";

vi.mock("../lib/prerendering", () => ({ prerendering: false }));

// The saves keep nothing but what is stored, so another map is another device.
let storage = new Map();
let quota = Infinity;
vi.stubGlobal("localStorage", {
  getItem: (key) => storage.get(key) ?? null,
  removeItem: (key) => storage.delete(key),
  setItem(key, text) {
    const size = () => [...new Map(storage).set(key, text)].flat().join("").length;
    if (quota < Infinity && size() > quota) throw new Error("full");
    storage.set(key, text);
  },
});
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: { lang: "en" } });
vi.stubGlobal("navigator", { languages: ["en"] });

const { lastPlayer } = await import("../account/saves/lastPlayer");
const { noteRankedScore } = await import("../games/four-throws/saves/rankedScores");
const { soloTurns } = await import("../games/four-throws/saves/solo");
const { tableGames } = await import("../games/four-throws/saves/tableGames");
const { playedTurns, recordTurn } = await import("../games/four-throws/saves/turns");
const { ladderResults, recordResult } = await import("../games/knucklebones/saves/ladder");
const { savedSeries } = await import("../games/knucklebones/saves/series");
const { saveTrouble } = await import("../lib/save");
const { puzzleDays } = await import("../puzzles");
const { ownEntries } = await import("./entries");
const { acceptNews, nextQuestion, rereadUnread, UNDO_MS } = await import("./exchange");
const { decide, handOver } = await import("./handover");
const { changeLink, ledger } = await import("./saves/ledger");

const TODAY = "2027-03-01";
const DAYS = ["2027-02-27", "2027-02-28", TODAY];
const [MATCH] = Object.values(released["dicehall.ladder"].data);

/** Each account's log, served as `play/progress.py` serves it, but three records at a time. */
let logs: Record<string, unknown[]>;

function serve({ account, after, records }) {
  logs[account] ??= [];
  const log = logs[account];
  const restarted = Number(after) > log.length;
  const from = restarted ? 0 : Number(after);
  const stored = records.length > 0 && !restarted && from === log.length;
  const refused = (stored ? records : [])
    .map(({ section, id }, index) => ({ index, section, id, code: "invalid" }))
    .filter(({ id }) => id.includes("bad"));
  if (stored) log.push(...structuredClone(records).filter(({ id }) => !id.includes("bad")));
  const news = stored ? [] : structuredClone(log.slice(from, from + 3));
  const end = stored ? log.length : from + news.length;
  const remaining = log.length - end;
  return { records: news, cursor: String(end), remaining, restarted, stored, refused };
}

function ask(check = true) {
  const { link } = ledger.read();
  return link ? nextQuestion(link, check) : null;
}

/** Gives the requests that it took. */
function syncWhole() {
  const asked = [];
  for (let question = ask(); question; question = ask(false)) {
    asked.push(question);
    if (!acceptNews(question, serve(question))) break;
  }
  return asked;
}

function become(id, more = {}) {
  lastPlayer.update(() => ({ player: id && { id, nickname: id, guest: false }, ...more }));
  handOver();
}

function signIn(id) {
  become(id);
  decide(id, true);
}

const turnOf = (face) => ({ throws: [[face, 2, 3, 4]], holds: [] });
const practise = (id) => recordTurn("practice", id, TODAY, turnOf(1));
const ids = () => ownEntries().map(({ id }) => id);
const newDevice = () => {
  storage = new Map();
  return storage;
};

beforeEach(() => {
  newDevice();
  [quota, logs] = [Infinity, {}];
  saveTrouble.update(() => null);
});

/** Each plays a record that its time tells from every other, and says whether it could. */
const PLAYS = {
  casual: (day) =>
    !playedTurns.read()[`casual:${day}`] && !recordTurn("casual", day, day, turnOf(1)),
  practice: () => !practise(String(Date.now())),
  ladder: () => !recordResult(String(Date.now()), { ...MATCH, at: Date.now() }),
  puzzles: (day) =>
    !puzzleDays.read()[day] &&
    !puzzleDays.update((days) => ({
      ...days,
      [day]: { columns: [0, 1, 2, 0, 1], solved: 2, at: Date.now() },
    })),
};
const STEPS = ["ask", "ask", "arrive", "arrive", "answer", "answer", "lose", "sync", "out", "in"];
const step = fc.record({
  device: fc.nat(2),
  action: fc.constantFrom(...Object.keys(PLAYS), ...STEPS),
  pick: fc.nat(5),
});

test("after any order of play and sync, three devices agree, and nothing is lost or doubled", () => {
  let clashes = 0;
  const property = fc.property(fc.array(step, { minLength: 20, maxLength: 90 }), (steps) => {
    logs = {};
    const devices = [0, 1, 2].map(() => ({ saves: newDevice(), sent: [], answered: [] }));
    for (const { saves } of devices.slice(1)) {
      storage = saves;
      signIn("ana");
    }
    const played = [];
    for (const { device, action, pick } of steps) {
      const { saves, sent, answered } = devices[device];
      storage = saves;
      vi.setSystemTime(Date.now() + 1);
      // Several may be under way, as from several tabs. Any may come late, twice or never.
      const [question, reply] = [sent[pick % sent.length], answered[pick % answered.length]];
      if (PLAYS[action]?.(DAYS[pick % 3])) played.push(Date.now());
      else if (action === "ask" && ask()) sent.push(ask());
      else if (action === "arrive" && question) answered.push([question, serve(question)]);
      else if (action === "answer" && reply) acceptNews(...structuredClone(reply));
      else if (action === "lose") answered.pop();
      else if (action === "sync") syncWhole();
      else if (action === "out") become(null);
      else if (action === "in") signIn("ana");
    }

    const ends = [...devices, ...devices].map(({ saves }) => {
      storage = saves;
      signIn("ana");
      syncWhole();
      return Object.fromEntries(ownEntries().map((each) => [`${each.section}/${each.id}`, each]));
    });
    // The log is the judge of which came first, and holds no id twice.
    const log = logs.ana;
    const wanted = Object.fromEntries(log.map((each) => [`${each.section}/${each.id}`, each]));
    for (const end of ends.slice(3)) expect(end).toEqual(wanted);
    expect(log.map(({ value }) => value.at).sort()).toEqual(played);
    expect(Object.keys(wanted)).toHaveLength(played.length);
    clashes += log.filter(({ section }) => section.startsWith("uncounted")).length;
  });
  fc.assert(property, { seed: 14, numRuns: 150 });
  expect(clashes).toBeGreaterThan(50);
});

test("of two goes at one daily, the first to reach the account counts, though it was played later", () => {
  const phone = storage;
  signIn("ana");
  recordTurn("casual", TODAY, TODAY, turnOf(1));
  vi.setSystemTime(Date.now() + 1000);
  newDevice();
  signIn("ana");
  recordTurn("casual", TODAY, TODAY, turnOf(6));
  syncWhole();
  storage = phone;
  syncWhole();
  expect(ownEntries()).toMatchObject([
    { section: "turns", value: turnOf(6) },
    { section: "uncountedTurns", value: turnOf(1) },
  ]);
});

test("a ranked turn that two devices saw is one turn", () => {
  for (const _ of [0, 1]) {
    newDevice();
    signIn("ana");
    vi.setSystemTime(Date.now() + 1000);
    recordTurn("ranked", TODAY, TODAY, turnOf(1));
    syncWhole();
  }
  expect([ids(), logs.ana.length]).toEqual([[`ranked:${TODAY}`], 1]);
});

test("records go up in pages under the body limit, and then one empty request is enough", () => {
  for (let n = 0; n < 300; n++) practise(`${n}`.padStart(64, "0"));
  signIn("ana");
  const sizes = syncWhole().map((question) => JSON.stringify(question).length);
  expect([sizes.length, logs.ana.length]).toEqual([4, 300]);
  expect(Math.max(...sizes)).toBeLessThan(16 * 1024);
  expect(syncWhole()).toEqual([{ account: "ana", after: "300", records: [] }]);
});

test("a refused or oversized record is named once, holds up no other, and outlasts a sign-out", () => {
  const huge = { ...turnOf(1), mode: "practice", day: TODAY, note: "x".repeat(17_000) };
  playedTurns.update(() => ({ "practice:huge": huge }));
  for (const id of ["bad", "good"]) practise(id);
  signIn("ana");
  syncWhole();
  expect(logs.ana).toMatchObject([{ id: "practice:good" }]);
  expect(ledger.read().link.refused.map(({ id }) => id)).toEqual(["practice:huge", "practice:bad"]);
  expect(ask(false)).toBeNull();
  become(null);
  become("ana");
  expect(ids()).toEqual(["practice:huge", "practice:bad"]);
});

test("the next account gets nothing, and what was not sent waits with the game in play", () => {
  const match = released["dicehall.knucklebones"].data;
  practise("before");
  signIn("ana");
  syncWhole();
  recordTurn("casual", TODAY, TODAY, turnOf(1));
  savedSeries.ladder.update(() => match);
  become(null);
  expect([ids(), savedSeries.ladder.read()]).toEqual([[], null]);
  expect(soloTurns.casual.read()).toMatchObject({ id: TODAY, finished: true });

  signIn("bo");
  syncWhole();
  expect([ids(), logs.bo]).toEqual([[], []]);
  become("ana");
  syncWhole();
  expect(ids().sort()).toEqual([`casual:${TODAY}`, "practice:before"]);
  expect([logs.ana.length, savedSeries.ladder.read()]).toEqual([2, match]);
});

test("an answer that arrives after a sign-out shows the next account nothing", () => {
  signIn("ana");
  practise("one");
  syncWhole();
  newDevice();
  signIn("ana");
  const question = ask();
  signIn("bo");
  acceptNews(question, serve(question));
  expect(ids()).toEqual([]);
});

test("a player who declines sends nothing and keeps it all, but lends no ranked turn", () => {
  become("ana");
  decide("ana", false);
  practise("one");
  recordTurn("ranked", TODAY, TODAY, turnOf(1));
  noteRankedScore("ana", TODAY, turnOf(1));
  expect(ask()).toBeNull();
  become(null);
  expect(ids()).toHaveLength(2);
  signIn("bo");
  expect(ids()).toEqual(["practice:one"]);
  signIn("ana");
  expect(ids()).toEqual([`ranked:${TODAY}`]);
});

test("a device with no games fetches the account's at once, and sends none until it agrees", () => {
  logs.ana = [{ section: "ladder", id: "one", value: MATCH }];
  become("ana");
  practise("two");
  syncWhole();
  expect([ids(), logs.ana.length]).toEqual([["practice:two", "one"], 1]);
  decide("ana", true);
  syncWhole();
  expect(logs.ana).toHaveLength(2);
});

test.each([
  ["a finished game", () => practise("one")],
  ["a game in play", () => savedSeries.ladder.update(() => released["dicehall.knucklebones"].data)],
])("an account that has not answered takes nothing from a device with %s", (_, play) => {
  play();
  const before = [ids(), savedSeries.ladder.read()];
  become("ana");
  expect(ask()).toBeNull();
  become(null);
  expect([ids(), savedSeries.ladder.read()]).toEqual(before);
});

test("stopping takes off what the account has, keeps the rest, and can be undone", () => {
  signIn("ana");
  practise("sent");
  syncWhole();
  practise("unsent");
  decide("ana", false);
  expect([ids(), ask()]).toEqual([["practice:unsent"], null]);
  decide("ana", true);
  syncWhole();
  expect([ids().sort(), logs.ana.length]).toEqual([["practice:sent", "practice:unsent"], 2]);
});

test.each([
  ["declined", () => decide("bo", false)],
  [
    "declined long ago",
    () => {
      ledger.update(() => ({ agreed: { ana: true, bo: false } }));
      become("bo");
    },
  ],
  ["was deleted", () => become(null, { deleted: "bo" })],
])("the games of an account that %s never join another unasked", (_, part) => {
  signIn("ana");
  signIn("bo");
  practise("bo's");
  part();
  become("ana");
  expect([ids(), ask()]).toEqual([["practice:bo's"], null]);
});

test("a deleted account's progress becomes the device's own", () => {
  signIn("ana");
  practise("one");
  syncWhole();
  become(null, { deleted: "ana" });
  expect([ids(), ledger.read()]).toEqual([["practice:one"], { agreed: {} }]);
});

test("a full browser signs out and in again without losing what was never sent", () => {
  for (let n = 0; n < 100; n++) practise(String(n));
  signIn("ana");
  quota = Math.round(1.5 * [...storage].flat().join("").length);
  become(null);
  expect(storage.get("dicehall.sync-stashes")).toContain("practice:99");
  become("ana");
  expect([ids().length, saveTrouble.read()]).toEqual([100, "short"]);
});

test("a download that does not fit changes nothing, and goes on once there is room", () => {
  signIn("ana");
  practise("one");
  syncWhole();
  newDevice();
  signIn("ana");
  quota = 1000;
  syncWhole();
  expect([ids(), ledger.read().link.cursor]).toEqual([[], null]);
  quota = Infinity;
  syncWhole();
  expect(ids()).toEqual(["practice:one"]);
});

test("nothing is downloaded into a save whose last write failed", () => {
  logs.ana = [{ section: "ladder", id: "one", value: MATCH }];
  signIn("ana");
  quota = 50_000;
  recordResult("x".repeat(60_000), MATCH);
  syncWhole();
  expect(ledger.read().link.cursor).toBeNull();
  ladderResults.update(() => ({}));
});

test("a game removed to make room does not come back", () => {
  signIn("ana");
  practise("one");
  syncWhole();
  playedTurns.update(() => ({}));
  syncWhole();
  expect([ids(), logs.ana.length]).toEqual([[], 1]);
});

test("a server that lost its log is given it again", () => {
  signIn("ana");
  for (const id of ["one", "two"]) practise(id);
  syncWhole();
  logs.ana.pop();
  syncWhole();
  expect(logs.ana.map(({ id }) => id)).toEqual(["practice:one", "practice:two"]);
});

test("what this version cannot read is kept out of the saves, for one that can", () => {
  const strange = [
    { section: "marathons", id: "1", value: {} },
    { section: "ladder", id: "2", value: { ...MATCH, moves: "11" } },
    { section: "ladder", id: "constructor", value: {} },
  ];
  logs.ana = [...strange];
  signIn("ana");
  syncWhole();
  expect([ids(), ledger.read().link.unread]).toEqual([[], strange]);
  changeLink({ unread: [...strange, { section: "ladder", id: "3", value: MATCH }] });
  rereadUnread(ledger.read().link);
  expect([ids(), ledger.read().link.unread]).toEqual([["3"], strange]);
});

test("a table game waits while its last step might be undone", () => {
  signIn("ana");
  tableGames.update(() => ({
    one: { ...Object.values(samples["dicehall.table-games"].data)[0], at: Date.now() },
  }));
  expect(ask(false)).toBeNull();
  vi.setSystemTime(Date.now() + UNDO_MS);
  expect(ask(false).records).toHaveLength(1);
});
