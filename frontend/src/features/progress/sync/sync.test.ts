import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import samples from "../../../../../tests/fixtures/saves-0.2.json";
import released from "../../../../../tests/fixtures/saves-v1.json";
import { here, newBrowser, resetServer, serve, server, sizeOf } from "./testing/fakeServer";

vi.mock("../../../lib/prerendering", () => ({ prerendering: false }));

const { setPlayer } = await import("../../../account/player");
const { soloTurns } = await import("../../../games/four-throws/saves/solo");
const { changeTable, savedTable } = await import("../../../games/four-throws/saves/table");
const { tableGames } = await import("../../../games/four-throws/saves/tableGames");
const { playedTurns, recordTurn } = await import("../../../games/four-throws/saves/turns");
const { ladderResults } = await import("../../../games/knucklebones/saves/ladderResults");
const { recordSeries } = await import("../../../games/knucklebones/saves/partialMatches");
const { savedSeries } = await import("../../../games/knucklebones/saves/series");
const { NOBODY, owner } = await import("../../../lib/saves/owner");
const { spentGoes } = await import("../../../lib/saves/spent");
const { SECTIONS } = await import("../records/sections");
const { begunDays, puzzleDays, sendings } = await import("../../puzzles");
const { askAgain, claim, countOf, leave, leaveToGuest, offerTo } = await import("./claim");
const { entriesOf } = await import("./entries");
const {
  acceptResponse: acceptNews,
  nextRequest: nextQuestion,
  rereadUnread,
} = await import("./exchange");
const { removeSet, riskOfRemoving } = await import("./removal");
const { activity, sync } = await import("./run");
const { noteAccount } = await import("./saves/accounts");
const { logStates } = await import("./saves/logState");

const { MATCH, PLAYS, play } = await import("./testing/plays");

const TODAY = "2027-03-01";
const DAYS = ["2027-02-27", "2027-02-28", TODAY];

const IN_PLAY = released["dicehall.knucklebones"].data;

const ask = (check = true) => nextQuestion({ account: owner.read() }, check);
const accept = (question, news) => acceptNews({ account: question.account }, question, news);
const logOf = (account) => server.data.logs[account] ?? [];

/** Gives the requests that it took. */
function syncWhole() {
  const [exchange, asked] = [{ account: owner.read() }, []];
  for (let next = nextQuestion(exchange, true); next; next = nextQuestion(exchange, false)) {
    asked.push(next);
    acceptNews(exchange, next, serve(next));
  }
  return asked;
}

function become(id) {
  setPlayer(id && { id, nickname: id, guest: false });
  here.browser.cookie = id && { account: id, session: 1 };
  server.sessions.add(1);
}

function signIn(id) {
  become(id);
  noteAccount(id, { keeps: true });
}

const turnOf = (face) => ({ throws: [[face, 2, 3, 4]], holds: [] });
const practise = (id) => recordTurn("practice", id, TODAY, turnOf(1));
const ownEntries = () => entriesOf(owner.read());
const ids = (whose = owner.read()) => entriesOf(whose).map(({ id }) => id);
function newDevice() {
  newBrowser();
  become(null);
  // What an earlier browser could not store is still in memory.
  for (const save of [logStates, ...SECTIONS.map((each) => each.save)]) save.of("ana").erase();
  return here.browser;
}

beforeEach(() => {
  newDevice();
  resetServer();
});

const STEPS = ["ask", "ask", "arrive", "arrive", "answer", "answer", "lose", "sync", "out", "in"];
const step = fc.record({
  device: fc.nat(2),
  action: fc.constantFrom(...Object.keys(PLAYS), ...STEPS),
  pick: fc.nat(5),
});

test("after any order of play and sync, three devices agree, and nothing is lost or doubled", () => {
  let clashes = 0;
  const property = fc.property(fc.array(step, { minLength: 20, maxLength: 90 }), (steps) => {
    resetServer();
    const devices = [0, 1, 2].map(() => ({ saves: newDevice(), sent: [], answered: [] }));
    for (const { saves } of devices) {
      here.browser = saves;
      signIn("ana");
    }
    const played = [];
    for (const { device, action, pick } of steps) {
      const { saves, sent, answered } = devices[device];
      here.browser = saves;
      vi.setSystemTime(Date.now() + 1);
      // Several may be under way, as from several tabs. Any may come late, twice or never.
      const [question, reply] = [sent[pick % sent.length], answered[pick % answered.length]];
      if (owner.read() !== NOBODY && action in PLAYS && play(action, DAYS[pick % 3]))
        played.push(Date.now());
      else if (action === "ask" && ask()) sent.push(ask());
      else if (action === "arrive" && question) answered.push([question, serve(question)]);
      else if (action === "answer" && reply) accept(...structuredClone(reply));
      else if (action === "lose") answered.pop();
      else if (action === "sync") syncWhole();
      else if (action === "out") become(null);
      else if (action === "in") signIn("ana");
    }

    const ends = [...devices, ...devices].map(({ saves }) => {
      here.browser = saves;
      signIn("ana");
      syncWhole();
      return Object.fromEntries(ownEntries().map((each) => [`${each.section}/${each.id}`, each]));
    });
    // The log is the judge of which came first, and holds no id twice.
    const log = logOf("ana");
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
  const phone = here.browser;
  signIn("ana");
  recordTurn("casual", TODAY, TODAY, turnOf(1));
  vi.setSystemTime(Date.now() + 1000);
  newDevice();
  signIn("ana");
  recordTurn("casual", TODAY, TODAY, turnOf(6));
  syncWhole();
  here.browser = phone;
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
  expect([ids(), logOf("ana").length]).toEqual([[`ranked:${TODAY}`], 1]);
});

test("records go up in pages under the body limit, and then one empty request is enough", () => {
  signIn("ana");
  for (let n = 0; n < 300; n++) practise(`${n}`.padStart(64, "0"));
  const sizes = syncWhole().map((question) => JSON.stringify(question).length);
  expect([sizes.length, logOf("ana").length]).toEqual([4, 300]);
  expect(Math.max(...sizes)).toBeLessThan(16 * 1024);
  expect(syncWhole()).toMatchObject([{ account: "ana", records: [] }]);
});

test("a refused or oversized record is named once, and holds up no other", () => {
  signIn("ana");
  const huge = { ...turnOf(1), mode: "practice", day: TODAY, note: "x".repeat(17_000) };
  playedTurns.update(() => ({ "practice:huge": huge }));
  for (const id of ["bad", "good"]) practise(id);
  syncWhole();
  expect(logOf("ana")).toMatchObject([{ id: "practice:good" }]);
  expect(logStates.read().refused.map(({ id }) => id)).toEqual(["practice:huge", "practice:bad"]);
  expect(ask(false)).toBeNull();
});

test.each([
  ["limited", { status: 429, body: { code: "slow_down" } }],
  ["hallFull", { status: 503, body: { code: "unavailable", reason: "cannot_save" } }],
])("while the server takes no more (%s), games wait, and then go up", async (failure, refusal) => {
  signIn("ana");
  practise("one");
  server.refusal = refusal;
  await sync();
  expect([activity.read().failure, logStates.read().refused, ids()]).toEqual([
    failure,
    [],
    ["practice:one"],
  ]);
  server.refusal = undefined;
  await sync();
  expect([activity.read().failure, logOf("ana").length]).toEqual([undefined, 1]);
});

test("an answer that arrives after a sign-out is stored for nobody", () => {
  server.data.logs.ana = [{ section: "ladder", id: "one", value: MATCH }];
  signIn("ana");
  const question = ask();
  signIn("bo");
  removeSet("ana");
  accept(question, serve(question));
  expect([ids(), ids("ana"), ids(NOBODY)]).toEqual([[], [], []]);
});

test.each([undefined, false])("with %s for an answer, nothing is asked or erased", (keeps) => {
  signIn("ana");
  practise("sent");
  syncWhole();
  noteAccount("ana", { keeps });
  practise("unsent");
  expect([ids(), ask()]).toEqual([["practice:sent", "practice:unsent"], null]);
});

test("each account is asked about each signed-out game once, and takes only those it is asked about", () => {
  practise("a stranger's");
  leave("ana", offerTo("ana"));
  expect([offerTo("ana"), countOf(offerTo("bo"))]).toEqual([undefined, 1]);
  practise("hers");
  savedSeries.ladder.update(() => IN_PLAY);
  expect(countOf(offerTo("ana"))).toBe(2);
  expect(claim("ana", offerTo("ana"))).toBe("moved");
  expect([ids("ana"), ids(NOBODY)]).toEqual([["practice:hers"], ["practice:a stranger's"]]);
  expect([savedSeries.ladder.of("ana").read(), savedSeries.ladder.read()]).toEqual([IN_PLAY, null]);
});

test("a game in play stays signed out if the account has one at that table", () => {
  const own = { ...IN_PLAY, id: "own" };
  savedSeries.ladder.of("ana").update(() => own);
  savedSeries.ladder.update(() => IN_PLAY);
  expect([claim("ana", offerTo("ana")), offerTo("ana")]).toEqual(["tableTaken", undefined]);
  expect([savedSeries.ladder.of("ana").read(), savedSeries.ladder.read()]).toEqual([own, IN_PLAY]);
});

test("claimed dailies leave no result and no second go behind, and the account's own go stands", () => {
  const go = (solved) => ({ [TODAY]: { columns: [0, 1, 2, 0, 1], solved, at: Date.now() } });
  puzzleDays.of("ana").update(() => go(5));
  puzzleDays.update(() => go(1));
  sendings.update(() => ({ [TODAY]: { account: null, state: "waiting" } }));
  soloTurns.casual.update(() => ({ id: TODAY, day: TODAY, holds: [], finished: true }));
  recordTurn("casual", TODAY, TODAY, turnOf(1));
  claim("ana", offerTo("ana"));
  expect([ids(), soloTurns.casual.read()]).toEqual([[], null]);
  expect(spentGoes.read()).toEqual([`casual:${TODAY}`, `puzzles:${TODAY}`]);
  become("ana");
  expect([puzzleDays.read(), sendings.read(), spentGoes.read()]).toEqual([go(5), {}, []]);
  expect(ownEntries().at(-1)).toMatchObject({ section: "uncountedPuzzles", value: { solved: 1 } });
});

test.each([
  ["ana", NOBODY],
  [NOBODY, "ana"],
])("no claim buries the dailies that %s has half played", (halfway, finished) => {
  const begun = { id: TODAY, day: TODAY, holds: [[0]], finished: false };
  soloTurns.casual.of(halfway).update(() => begun);
  begunDays.of(halfway).update(() => ({ [TODAY]: { columns: [0], at: Date.now() } }));
  const go = { columns: [0, 1, 2, 0, 1], solved: 1, at: Date.now() };
  puzzleDays.of(finished).update(() => ({ [TODAY]: go }));
  const turn = { mode: "casual", day: TODAY, ...turnOf(1) };
  playedTurns.of(finished).update(() => ({ [`casual:${TODAY}`]: turn }));
  expect(claim("ana", offerTo("ana"))).toBe("tableTaken");
  expect([ids(halfway), ids(finished)]).toEqual([[], [`casual:${TODAY}`, TODAY]]);
  expect(soloTurns.casual.of(halfway).read()).toEqual(begun);
  expect(Object.keys(begunDays.of(halfway).read())).toEqual([TODAY]);
});

test("an account that left a guest behind cannot take that guest's matches later", () => {
  practise("offline");
  recordTurn("match", "online", TODAY, turnOf(1));
  leaveToGuest("ana");
  askAgain("ana");
  claim("ana", offerTo("ana"));
  expect([ids("ana"), ids(NOBODY)]).toEqual([["practice:offline"], ["match:online"]]);
});

test.each([
  [1.5, "moved"],
  [1.01, "noRoom"],
])("with room for %s times what is stored, a claim loses nothing", (room, outcome) => {
  for (let n = 0; n < 400; n++) practise(String(n));
  const all = ids();
  here.browser.quota = room * sizeOf(here.browser.storage);
  expect(claim("ana", offerTo("ana"))).toBe(outcome);
  expect([...ids("ana"), ...ids(NOBODY)]).toEqual(all);
});

test("a full browser still sends its games, and downloads the rest once there is room", () => {
  signIn("ana");
  for (const id of "abcde") practise(id);
  recordTurn("casual", TODAY, TODAY, turnOf(6));
  syncWhole();
  newDevice();
  signIn("ana");
  recordTurn("casual", TODAY, TODAY, turnOf(1));
  here.browser.quota = sizeOf(here.browser.storage);
  ladderResults.add("in memory", MATCH);
  syncWhole();
  syncWhole();
  expect(logOf("ana").slice(6)).toMatchObject([
    { id: "in memory" },
    { section: "uncountedTurns", value: turnOf(1) },
  ]);
  expect(playedTurns.read()).toMatchObject({ [`casual:${TODAY}`]: turnOf(1) });

  here.browser.quota = Infinity;
  SECTIONS.find(({ name }) => name === "ladder").save.erase(); // As a reload would.
  syncWhole();
  expect([ids().length, logOf("ana").length]).toEqual([8, 8]);
});

test("removing a set counts what the server has not just shown, and touches no other set", async () => {
  practise("nobody's");
  signIn("ana");
  for (const id of ["one", "two"]) practise(id);
  expect(await riskOfRemoving("ana")).toEqual({ onlyHere: 0, reached: true });
  noteAccount("ana", { keeps: false });
  logOf("ana").pop();
  savedSeries.ladder.update(() => IN_PLAY);
  expect(await riskOfRemoving("ana")).toEqual({ onlyHere: 2, reached: true });
  become(null);
  removeSet("ana");
  expect([...here.browser.storage].join()).not.toContain("ana");
  expect(ids()).toEqual(["practice:nobody's"]);
});

test("a game removed to make room does not come back", () => {
  signIn("ana");
  practise("one");
  syncWhole();
  playedTurns.update(() => ({}));
  syncWhole();
  expect([ids(), logOf("ana").length]).toEqual([[], 1]);
});

test("a server that lost its log is given it again", () => {
  signIn("ana");
  for (const id of ["one", "two"]) practise(id);
  syncWhole();
  logOf("ana").pop();
  syncWhole();
  expect(logOf("ana").map(({ id }) => id)).toEqual(["practice:one", "practice:two"]);
});

test("what this version cannot read is kept out of the saves, for one that can", () => {
  const strange = [
    { section: "marathons", id: "1", value: {} },
    { section: "ladder", id: "2", value: { ...MATCH, moves: "11" } },
    { section: "ladder", id: "constructor", value: {} },
  ];
  server.data.logs.ana = [...strange];
  signIn("ana");
  syncWhole();
  expect([ids(), logStates.read().unread]).toEqual([[], strange]);
  logStates.update((link) => ({
    ...link,
    unread: [...strange, { section: "ladder", id: "3", value: MATCH }],
  }));
  rereadUnread("ana");
  expect([ids(), logStates.read().unread]).toEqual([["3"], strange]);
});

test("a table game that is undone after it has gone up is put right on every device", () => {
  const { at: _, ...game } = Object.values(samples["dicehall.table-games"].data)[0];
  const undone = { ...game, turns: game.turns.slice(0, -1) };
  const mended = { ...game, turns: [...undone.turns, game.turns[0]].with(0, game.turns.at(-1)) };
  const [phone, laptop] = [newDevice(), newDevice()];
  const results = [game, undone, mended, undone, game].map((next) => {
    for (const device of [phone, laptop]) {
      here.browser = device;
      signIn("ana");
      if (device === phone) changeTable(savedTable.read(), next);
      syncWhole();
    }
    return Object.values(tableGames.read()).flatMap(({ undoes, turns }) => (undoes ? [] : [turns]));
  });
  expect(results).toEqual([[game.turns], [], [mended.turns], [], [game.turns]]);
});

test("a match's finished games reach another device, and give way there to the whole", () => {
  const [phone, laptop] = [newDevice(), newDevice()];
  const seen = [MATCH.moves.slice(0, -2), MATCH.moves].map((moves) => {
    for (const device of [phone, laptop]) {
      here.browser = device;
      signIn("ana");
      if (device === phone) recordSeries("m", { ...MATCH, moves, bestOf: 3, seat: 0 }, true);
      syncWhole();
    }
    return ids();
  });
  expect(seen).toEqual([[expect.stringMatching(/^m\/\d$/)], ["m"]]);
});
