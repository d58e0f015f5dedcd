import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { lastPlayer } from "../../lib/saves/player";
import { listen } from "../socket";
import { fakeFetch, fakeSockets, fakeTab } from "../testing/fakeTab";
import { followMatch, isForPresentPlayer } from "./feed";

let tab: ReturnType<typeof fakeTab>;
let sockets: ReturnType<typeof fakeSockets>;
let feeds = [];
let requests = [];
let respond: (request) => Response | Promise<unknown>;

beforeEach(() => {
  tab = fakeTab();
  sockets = fakeSockets();
  requests = [];
  fakeFetch((request) => {
    requests.push(request);
    return respond(request);
  });
});
afterEach(() => {
  for (const feed of feeds) feed.stop();
  feeds = [];
  tab.close();
});

const seatsWithTurn = (mover) => [0, 1].map((seat) => ({ to_move: seat === mover }));
const view = (fields = {}) => ({
  kind: "live",
  status: "playing",
  version: 1,
  you: 0,
  seats: seatsWithTurn(1),
  gone: [],
  expires_at: new Date(Date.now() + 3_600_000).toISOString(),
  ...fields,
});
const refusal = (status, code, match) => Response.json({ code, match }, { status });
const later = (milliseconds, match) =>
  new Promise((done) => setTimeout(() => done(Response.json(match)), milliseconds));
const lost = () => Promise.reject(new TypeError("Failed to fetch"));
const sent = () => requests.filter(({ method }) => method === "PUT").map(({ body }) => body);

async function follow(match, id = "a") {
  respond = () => Response.json(match, { headers: id === "a" ? {} : { ETag: '"1"' } });
  const refused = vi.fn();
  const feed = followMatch(id, refused);
  feeds.push(feed);
  await vi.advanceTimersByTimeAsync(0);
  return { feed, refused, read: feed.state.read };
}

test.each([
  ["a live game", 100, {}],
  ["a live game, as an onlooker", 100, { you: null, seats: seatsWithTurn(0) }],
  ["a live game, on the player's own turn", 30, { seats: seatsWithTurn(0) }],
  ["a lobby", 30, { status: "waiting" }],
  ["a challenge that has just moved", 30, { kind: "challenge" }],
  ["a finished match, for a rematch offer", 30, { status: "finished" }],
  ["a finished match, as an onlooker", 0, { status: "finished", you: null }],
  ["a finished match whose opponent has gone", 0, { status: "finished", gone: [1] }],
  ["an invitation that expired", 0, { status: "expired", seats: [{}] }],
])("%s is polled %i times a minute", async (_, polls, fields) => {
  await follow(view(fields));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(requests).toHaveLength(1 + polls);
});

test("a quiet challenge slows to six polls a minute", async () => {
  await follow(view({ kind: "challenge" }));
  await vi.advanceTimersByTimeAsync(120_000);
  requests.length = 0;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(requests).toHaveLength(6);
});

test("a result that is left open comes to rest after half an hour", async () => {
  await follow(view({ status: "finished" }));
  await vi.advanceTimersByTimeAsync(1_800_000);
  requests.length = 0;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(requests).toEqual([]);
});

test("polls are conditional, and an unchanged answer redraws nothing", async () => {
  const { read } = await follow(view(), "tagged");
  const before = read();
  respond = () => new Response(null, { status: 304 });
  await vi.advanceTimersByTimeAsync(600);
  expect(requests.at(-1).etag).toBe('"1"');
  expect(read()).toBe(before);
});

test("an unknown match is asked for once", async () => {
  respond = () => refusal(404, "not_found");
  const feed = followMatch("a", vi.fn());
  await vi.advanceTimersByTimeAsync(600_000);
  expect(requests).toHaveLength(1);
  expect(feed.state.read().failure.code).toBe("not_found");
  expect(sockets).toEqual([]);
});

test("an expiry is taken although the version stands", async () => {
  const { read } = await follow(view());
  respond = () => Response.json(view({ status: "expired" }));
  await vi.advanceTimersByTimeAsync(600);
  expect(read().match.status).toBe("expired");
});

test("a move is sent unchanged until it is answered, and no other in the meantime", async () => {
  const { feed, read } = await follow(view());
  respond = lost;
  feed.move({ drops: [0] });
  feed.move({ drops: [2] });
  await vi.advanceTimersByTimeAsync(1000);
  expect(read()).toMatchObject({ pending: { drops: [0] }, failure: { code: "unreachable" } });
  respond = () => Response.json(view({ version: 2 }));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(sent()).toEqual([{ drops: [0] }, { drops: [0] }, { drops: [0] }]);
  expect(read()).toMatchObject({ match: { version: 2 }, pending: null, failure: null });
});

test("a stale move is reported, and the feed catches up from the refusal", async () => {
  const { feed, read, refused } = await follow(view());
  respond = () => refusal(409, "stale", view({ version: 3 }));
  feed.move({ drops: [0] });
  await vi.advanceTimersByTimeAsync(0);
  expect(refused).toHaveBeenCalledOnce();
  expect(read()).toMatchObject({ match: { version: 3 }, pending: null, failure: null });
});

test("a move whose answer was lost is no fault when the other has replied since", async () => {
  const { feed, read, refused } = await follow(view());
  respond = lost;
  feed.move({ drops: [0] });
  respond = () => refusal(409, "stale", view({ version: 3 }));
  await vi.advanceTimersByTimeAsync(1000);
  expect(refused).not.toHaveBeenCalled();
  expect(read()).toMatchObject({ match: { version: 3 }, pending: null });
});

test("a refusal without the match is followed by a look at once", async () => {
  const { feed, read } = await follow(view());
  respond = ({ method }) =>
    method === "PUT" ? refusal(403, "not_seated") : Response.json(view({ you: null, version: 0 }));
  feed.move({ drops: [0] });
  await vi.advanceTimersByTimeAsync(0);
  expect(read()).toMatchObject({ match: { you: null }, pending: null });
});

test.each([
  ["move", view(), (feed) => feed.move({ drops: [0] })],
  ["seat", view({ you: null, version: 5 }), (feed) => feed.join()],
])("a slow poll never takes back a %s", async (_, before, act) => {
  const { feed, read } = await follow(before);
  respond = () => later(100, before);
  await vi.advanceTimersByTimeAsync(600);
  respond = ({ method }) => later(method === "GET" ? 500 : 0, view({ version: 2 }));
  act(feed);
  await vi.advanceTimersByTimeAsync(200);
  expect(read().match).toMatchObject({ you: 0, version: 2 });
});

test("a restore's ending is taken although its version is lower", async () => {
  const { read } = await follow(view({ version: 9 }));
  respond = () => Response.json(view({ version: 5, status: "expired" }));
  await vi.advanceTimersByTimeAsync(600);
  expect(read().match.status).toBe("expired");
});

test("a match on hold is followed for as long as it takes to come back to life", async () => {
  const { read } = await follow(view({ status: "expired", clock_doubted: true, you: null }));
  await vi.advanceTimersByTimeAsync(3_600_000);
  respond = () => Response.json(view({ you: null }));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(read().match.status).toBe("playing");
});

describe("under a clock", () => {
  const silent = () => new Promise(() => {});
  const endsIn = (seconds) => new Date(Date.now() + 1000 * seconds).toISOString();

  function clocked(seconds, fields = {}) {
    const deadline = { expires_at: endsIn(seconds), move_deadline: endsIn(seconds) };
    return view({ move_seconds: 60, seats: seatsWithTurn(0), ...deadline, ...fields });
  }

  test.each([
    ["a drop", () => clocked(7), { drops: [0] }],
    ["a last throw of Four Throws", () => view({ expires_at: endsIn(7) }), { bank: true }],
  ])("%s is sent beside a try that hangs, and the player is told", async (_, match, move) => {
    const { feed, read, refused } = await follow(match());
    respond = silent;
    feed.move(move);
    await vi.advanceTimersByTimeAsync(2000);
    expect([read().failure?.code, sent()]).toEqual(["unreachable", [move, move, move]]);
    respond = () => refusal(409, "stale", view({ version: 3 }));
    await vi.advanceTimersByTimeAsync(1000);
    expect(read()).toMatchObject({ match: { version: 3 }, pending: null, failure: null });
    await vi.advanceTimersByTimeAsync(20_000);
    expect([sent().length, refused.mock.calls]).toEqual([4, []]);
  });

  test.each([
    ["refused", lost, "show"],
    ["refused, in a hidden tab", lost, "hide"],
    ["silent", silent, "show"],
  ])("a drop gets through within a second of 27 that were %s", async (_, fault, visibility) => {
    vi.spyOn(Math, "random").mockReturnValue(1);
    const { feed, read } = await follow(clocked(30));
    respond = fault;
    feed.move({ drops: [0] });
    tab[visibility]();
    await vi.advanceTimersByTimeAsync(27_100);
    respond = () => Response.json(view({ version: 2 }));
    await vi.advanceTimersByTimeAsync(1000);
    expect(read()).toMatchObject({ match: { version: 2 }, pending: null });
    expect(sent().length).toBeLessThan(32);
  });

  test.each([lost, silent])("the opponent's drop is seen soon after a fault", async (fault) => {
    const { read } = await follow(clocked(60, { seats: seatsWithTurn(1) }));
    respond = fault;
    await vi.advanceTimersByTimeAsync(33_000);
    respond = () => Response.json(view({ version: 2 }));
    await vi.advanceTimersByTimeAsync(1000);
    expect(read()).toMatchObject({ match: { version: 2 }, failure: null });
  });

  test.each(["resign", "join", "callOff"])("%s is sent beside a try that hangs", async (action) => {
    const { feed, read } = await follow(clocked(7));
    respond = silent;
    feed[action]();
    await vi.advanceTimersByTimeAsync(500);
    respond = () => Response.json(view({ version: 2 }));
    await vi.advanceTimersByTimeAsync(500);
    expect(read().match.version).toBe(2);
  });

  test("a network that takes five seconds over every answer still plays", async () => {
    const { feed, read } = await follow(clocked(30));
    respond = () => later(5000, view({ version: 2 }));
    feed.move({ drops: [0] });
    await vi.advanceTimersByTimeAsync(5000);
    expect(read()).toMatchObject({ match: { version: 2 }, pending: null, failure: null });
  });

  test("a turn that is given back minutes after its deadline is seen at once", async () => {
    const { read } = await follow(clocked(7));
    respond = lost;
    await vi.advanceTimersByTimeAsync(300_000);
    const renewed = clocked(70, { version: 2 });
    respond = () => Response.json(renewed);
    await vi.advanceTimersByTimeAsync(1000);
    expect(read().match.move_deadline).toBe(renewed.move_deadline);
  });

  test.each([
    ["an onlooker", { you: null }, 60_000],
    ["a player whose turn can no longer be given back", {}, 420_000],
  ])("%s spares a server that is down", async (_, fields, wait) => {
    await follow(clocked(7, fields));
    respond = lost;
    await vi.advanceTimersByTimeAsync(wait);
    requests.length = 0;
    await vi.advanceTimersByTimeAsync(60_000);
    expect(requests.length).toBeLessThan(4);
  });
});

describe("with a socket", () => {
  const noticeOf = (match) => ({ match: "a", version: match.version, view: match });

  async function listenTo(match) {
    const followed = await follow(match);
    sockets[0].accept();
    await vi.advanceTimersByTimeAsync(0);
    requests.length = 0;
    return followed;
  }

  test.each([
    ["the opponent's turn", 12, {}],
    ["the player's own turn", 4, { seats: seatsWithTurn(0) }],
    ["a lobby", 4, { status: "waiting" }],
    ["a result", 4, { status: "finished" }],
  ])("%s is read %i times a minute", async (_, polls, fields) => {
    await listenTo(view(fields));
    await vi.advanceTimersByTimeAsync(60_000);
    expect(requests).toHaveLength(polls);
  });

  test("the match is read again once the socket opens", async () => {
    const { read } = await follow(view());
    respond = () => Response.json(view({ version: 2 }));
    sockets[0].accept();
    await vi.advanceTimersByTimeAsync(0);
    expect(read().match.version).toBe(2);
  });

  test("notices take the place of requests, even doubled, skipped or out of order", async () => {
    const { read } = await listenTo(view());
    const [second, fourth] = [view({ version: 2 }), view({ version: 4 })];
    const shown = [];
    for (const match of [second, fourth, fourth, view({ version: 3 })]) {
      sockets[0].tell(noticeOf(match));
      sockets[0].tell({ ...noticeOf(view({ version: 9 })), match: "another" });
      shown.push(read().match.version);
      await vi.advanceTimersByTimeAsync(1500);
    }
    expect([shown, requests]).toEqual([[2, 4, 4, 4], []]);
  });

  test.each([
    ["has no view", () => ({ match: "a", version: 2 })],
    ["is for another seat", () => noticeOf(view({ version: 2, you: null }))],
    ["differs at the same version", () => noticeOf(view({ unseen: true }))],
  ])("a notice that %s is checked by a read", async (_, notice) => {
    const { read } = await listenTo(view());
    const before = read().match;
    sockets[0].tell(notice());
    expect([read().match, requests.length]).toEqual([before, 1]);
  });

  test("a notice waits for the answer to the player's own move, and is not lost", async () => {
    const { feed, read } = await listenTo(view());
    respond = () => later(100, view({ version: 2 }));
    feed.move({ drops: [0] });
    sockets[0].tell(noticeOf(view({ version: 3 })));
    sockets[0].tell(noticeOf(view({ version: 2 })));
    expect(read().match.version).toBe(1);
    await vi.advanceTimersByTimeAsync(100);
    expect([read().match.version, read().pending, requests.length]).toEqual([3, null, 1]);
  });

  test("a lost notice is made good by a poll, which also checks the socket", async () => {
    const { read } = await listenTo(view());
    respond = () => Response.json(view({ version: 2 }));
    await vi.advanceTimersByTimeAsync(5000);
    expect([read().match.version, sockets[0].sent]).toEqual([2, ["ping", "ping"]]);
  });

  test("a deadline is read when it comes", async () => {
    await listenTo(
      view({ status: "waiting", expires_at: new Date(Date.now() + 7000).toISOString() }),
    );
    await vi.advanceTimersByTimeAsync(7000);
    expect(requests).toHaveLength(1);
  });

  test("a page that was already listening keeps to one socket", async () => {
    const stop = listen({ onNotice() {}, onOpen() {}, onClose() {} });
    sockets[0].accept();
    const { feed } = await follow(view());
    expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
    feed.stop();
    stop();
    expect(sockets.every(({ closed }) => closed)).toBe(true);
  });

  test("polling takes over when the socket is lost", async () => {
    await listenTo(view());
    sockets[0].close();
    await vi.advanceTimersByTimeAsync(6000);
    expect(requests).toHaveLength(10);
  });

  test("an onlooker's socket closes with the match", async () => {
    await listenTo(view({ you: null }));
    sockets[0].tell(noticeOf(view({ you: null, version: 2, status: "finished" })));
    await vi.advanceTimersByTimeAsync(600_000);
    expect([sockets.map(({ closed }) => closed), requests]).toEqual([[true], []]);
  });
});

describe("when the player changes", () => {
  const ana = { id: "ana", nickname: "Ana", guest: false };
  const gus = { id: "gus", nickname: "Gus", guest: true };
  const be = (player) => lastPlayer.update(() => ({ player }));
  afterEach(() => be(undefined));

  function replace(feed, player) {
    const before = lastPlayer.read().player;
    be(player);
    feed.changePlayer(player, before);
  }

  test.each([
    ["signs out", ana, null],
    ["gives way to a guest", ana, gus],
    ["gives way to another account", ana, { ...ana, id: "bo" }],
    ["erases a guest's name", gus, null],
  ])("nothing is left of one who %s offline, even by a late answer", async (_, before, now) => {
    be(before);
    const { feed, read } = await follow(view({ move_seconds: 30 }));
    respond = () => later(500, view({ version: 2 }));
    feed.move({ drops: [0] });
    respond = lost;
    void feed.resign();
    replace(feed, now);
    requests.length = 0;
    await vi.advanceTimersByTimeAsync(5000);
    expect(read()).toMatchObject({ match: null, pending: null });
    expect(requests.filter(({ method }) => method !== "GET")).toEqual([]);
  });

  test("a guest who signs in keeps the table, and a drop that is on its way", async () => {
    be(gus);
    const { feed, read } = await follow(view({ move_seconds: 30 }));
    respond = lost;
    feed.move({ drops: [0] });
    replace(feed, ana);
    expect(read()).toMatchObject({ match: { version: 1 }, pending: { drops: [0] } });
    expect(isForPresentPlayer(read())).toBe(false);
    respond = () => Response.json(view({ version: 2 }));
    await vi.advanceTimersByTimeAsync(1500);
    expect(read()).toMatchObject({ match: { version: 2 }, pending: null });
    expect(isForPresentPlayer(read())).toBe(true);
  });

  test("a view is not for the saves of someone who came after it was read", async () => {
    be(ana);
    const { read } = await follow(view());
    expect(isForPresentPlayer(read())).toBe(true);
    be(gus);
    expect(isForPresentPlayer(read())).toBe(false);
  });

  test("a seat enters no save until the browser knows whose it is", async () => {
    be(null);
    const { feed, read } = await follow(view());
    expect(isForPresentPlayer(read())).toBe(false);
    replace(feed, ana);
    await vi.advanceTimersByTimeAsync(0);
    expect(isForPresentPlayer(read())).toBe(true);
  });
});
