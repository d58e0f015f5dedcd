import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { isConnected, listen } from "../../net/socket";
import { fakeFetch, fakeSockets, fakeTab } from "../../net/testing/fakeTab";
import { followParty } from "./feed";

let tab: ReturnType<typeof fakeTab>;
let sockets: ReturnType<typeof fakeSockets>;
let stops = [];
let requests = [];
let respond: (request) => Response | Promise<unknown>;

beforeEach(() => {
  tab = fakeTab();
  sockets = fakeSockets();
  requests = [];
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  fakeFetch((request) => {
    requests.push(request);
    return respond(request);
  });
});
afterEach(() => {
  for (const stop of stops) stop();
  stops = [];
  tab.close();
});

const ANA = { id: "ana", guest: true };
const THROW = { holds: [[0]], bank: false };
const BANK = { holds: [], bank: true };

const inSeconds = (seconds) => new Date(Date.now() + 1000 * seconds).toISOString();
const wait = (seconds = 0) => vi.advanceTimersByTimeAsync(1000 * seconds);
const lost = () => Promise.reject(new TypeError("Failed to fetch"));
const refusal = (status, code, party) => Response.json({ code, party }, { status });
const later = (seconds, party) =>
  new Promise((done) => setTimeout(() => done(Response.json(party)), 1000 * seconds));
const made = () => requests.map(({ method }) => method);
const queries = () => sockets.map(({ url }) => url.split("?")[1]);

/** The viewer has seat 0 of `size`, and `me` is what differs about them. */
function view({ me = {}, size = 40, ...fields } = {}) {
  const player = (seat) => ({ seat, left: false, turn: null, match: null, ...(!seat && me) });
  const players = Array.from({ length: size }, (_, seat) => player(seat));
  const usual = { status: "waiting", version: 1, round: 0, you: 0, host: false, tables: [] };
  return { ...usual, players, ...fields };
}

const throwing = ({ me = {}, ...fields } = {}) =>
  view({
    ...{ status: "playing", version: 2, round: 1, deadline: inSeconds(60) },
    ...fields,
    me: { turn: { finished: false }, ...me },
  });
const banked = (fields = {}) =>
  throwing({ version: 3, me: { turn: { finished: true } }, ...fields });
const between = (fields = {}) => view({ status: "between", version: 4, round: 1, ...fields });

function paired({ finished = false, ...fields } = {}) {
  const tables = ["top", "second", "third", "fourth", "mine"].map((match) => ({ match, finished }));
  return view({
    status: "playing",
    version: 2,
    round: 1,
    me: { match: "mine" },
    tables,
    ...fields,
  });
}

function serve(party) {
  respond = () => Response.json(party);
}

async function accept() {
  if (sockets.at(-1)?.closed === false) sockets.at(-1).accept();
  await wait();
}

async function announce(party) {
  serve(party);
  sockets.at(-1).tell({ party: "a", version: party.version, view: party });
  await wait();
}

/** A page that has read the party, and whose socket works if it opened one. */
async function follow(party, { screen = false, working = true } = {}) {
  serve(party);
  const onRefused = vi.fn();
  const feed = followParty("a", { screen, onRefused });
  stops.push(feed.stop);
  await wait();
  if (working) await accept();
  requests.length = 0;
  return { feed, onRefused, read: feed.state.read };
}

function followMatch(match) {
  const stop = listen({ match, onNotice() {}, onOpen() {}, onClose() {} });
  stops.push(stop);
  return stop;
}

describe("the socket", () => {
  const [EVERYTHING, ROUNDS] = [["party=a&watch=1"], ["party=a"]];

  test.each([
    ["a player in the lobby", EVERYTHING, () => view()],
    ["a host who only runs it", EVERYTHING, () => throwing({ you: null, host: true })],
    ["a player who has banked", EVERYTHING, () => banked()],
    ["a latecomer", EVERYTHING, () => throwing({ me: { turn: null } })],
    ["a player in mid-turn, among six", EVERYTHING, () => throwing({ size: 6 })],
    ["a player in mid-turn, among seven", [], () => throwing({ size: 7 })],
    ["an idle player, whom no round waits for", ROUNDS, () => throwing({ me: { idle: true } })],
    ["a player at Knucklebones", ROUNDS, () => paired()],
    ["a player who has left", ROUNDS, () => between({ me: { left: true } })],
    ["anyone at the podium", ROUNDS, () => view({ status: "finished", you: null })],
    ["a guest who has yet to join", [], () => view({ you: null })],
    ["a player who was removed", [], () => between({ me: { left: true, removed: true } })],
    ["a player in an expired party", [], () => view({ status: "expired" })],
  ])("of %s asks for %j", async (_, expected, party) => {
    await follow(party());
    expect(queries()).toEqual(expected);
  });

  test("of a television hears everything, even with the cookie of someone in mid-turn", async () => {
    await follow(throwing(), { screen: true });
    expect(queries()).toEqual(EVERYTHING);
  });

  test("of a hidden tab hears only of rounds, until the tab is shown", async () => {
    tab.hide();
    await follow(view());
    tab.show();
    await wait();
    expect(queries()).toEqual([...ROUNDS, ...EVERYTHING]);
  });

  test("is replaced for a far table, but not for a top one, nor when that is left", async () => {
    await follow(paired({ finished: true }));
    followMatch("third")();
    expect(sockets).toHaveLength(1);
    const stop = followMatch("fourth");
    await accept();
    expect(isConnected("fourth")).toBe(true);
    stop();
    expect(queries()).toEqual([...EVERYTHING, "party=a&watch=1&match=fourth"]);
  });
});

describe("what a round in a crowd costs", () => {
  test("in Four Throws is its moves, one socket and one read", async () => {
    const { feed, read } = await follow(view());
    await announce(throwing());
    expect(sockets[0].closed).toBe(true);
    await wait(20);
    serve(banked());
    feed.move(BANK);
    await wait();
    await accept();
    await wait(30);
    await announce(between());
    await wait(59);
    expect(read().party.status).toBe("between");
    expect(made()).toEqual(["PUT", "GET"]);
    expect(sockets).toHaveLength(2);
  });

  test("in Knucklebones is two sockets and two reads, besides its match", async () => {
    await follow(view());
    await announce(paired());
    await accept();
    followMatch("mine");
    await wait(50);
    serve(paired({ version: 3, finished: true }));
    sockets.at(-1).tell({ match: "mine", version: 30, view: { status: "finished" } });
    await wait();
    await accept();
    await announce(between());
    expect(made()).toEqual(["GET", "GET"]);
    expect(queries()).toEqual(["party=a&watch=1", "party=a", "party=a&watch=1"]);
  });
});

describe("reads", () => {
  test("come once a minute beside a socket, and every two seconds without one", async () => {
    await follow(view());
    await wait(60);
    expect(requests).toHaveLength(1);
    sockets[0].close();
    await wait(10);
    expect(requests).toHaveLength(6);
  });

  test("slow down in a lobby where nothing happens", async () => {
    await follow(view({ you: null }));
    await wait(300);
    requests.length = 0;
    await wait(3600);
    expect(requests).toHaveLength(12);
  });

  test.each([
    ["at once for a player in mid-turn", 62.5, () => throwing()],
    ["a little later for one of the crowd", 64.5, () => banked()],
    ["when a pause runs out", 64.5, () => between({ expires_at: inSeconds(60) })],
  ])("settle a deadline %s", async (_, seconds, party) => {
    await follow(party());
    await wait(seconds - 0.1);
    requests.length = 0;
    await wait(0.1);
    expect(made()).toEqual(["GET"]);
  });

  test("settle a deserted game soon, for a player who waits on it", async () => {
    await follow(paired({ size: 4, finished: true }));
    await wait(21);
    expect(made()).toEqual(["GET"]);
  });

  test("stop half an hour after the podium, and the socket closes", async () => {
    await follow(view({ status: "finished" }), { working: false });
    await wait(1815);
    requests.length = 0;
    await wait(3600);
    expect(requests).toEqual([]);
    expect(sockets.every(({ closed }) => closed)).toBe(true);
  });

  test("of an unknown party stop at one", async () => {
    respond = () => refusal(404, "not_found");
    const feed = followParty("a");
    stops.push(feed.stop);
    await wait(600);
    expect(requests).toHaveLength(1);
    expect(feed.state.read().failure.code).toBe("not_found");
  });

  test("keep their pace in the hidden tab of a player who has no socket", async () => {
    const { read } = await follow(between(), { working: false });
    tab.hide();
    await wait(10);
    serve(throwing({ version: 5, round: 2 }));
    await wait(2);
    expect(read().party.round).toBe(2);
  });

  test("find the new deadline that a long outage leads to", async () => {
    const { read } = await follow(throwing());
    respond = lost;
    await wait(900);
    expect(read().failure.code).toBe("unreachable");
    const renewed = throwing({ version: 3 });
    serve(renewed);
    await wait(15);
    expect(read()).toMatchObject({ party: { deadline: renewed.deadline }, failure: null });
  });
});

describe("versions", () => {
  test("do not go back for a late notice, or a slow answer", async () => {
    const { feed, read } = await follow(view());
    respond = () => later(1, view({ version: 2 }));
    feed.refresh();
    await announce(view({ version: 5 }));
    await announce(view({ version: 4 }));
    await wait(1);
    expect(read().party.version).toBe(5);
  });

  test("may stand while the party expires", async () => {
    const { read } = await follow(view());
    serve(view({ status: "expired" }));
    await wait(60);
    expect(read().party.status).toBe("expired");
  });

  test("in a notice for someone else's cookie are only a reason to read", async () => {
    const { read } = await follow(view());
    serve(view({ version: 2 }));
    sockets[0].tell({ party: "a", version: 2, view: view({ version: 2, you: null }) });
    expect(read().party.you).toBe(0);
    await wait();
    expect(read().party).toMatchObject({ version: 2, you: 0 });
  });
});

describe("a move", () => {
  test("is sent unchanged until it is answered, and no other in the meantime", async () => {
    const { feed, read } = await follow(throwing());
    respond = lost;
    feed.move(THROW);
    feed.move(BANK);
    await wait(3);
    expect(read()).toMatchObject({ pending: THROW, failure: { code: "unreachable" } });
    serve(throwing({ version: 3 }));
    await wait(10);
    expect(requests.map(({ body }) => body)).toEqual(Array(5).fill(THROW));
    expect(read()).toMatchObject({ party: { version: 3 }, pending: null, failure: null });
  });

  test("that misses the deadline is refused, and the refusal's party is shown", async () => {
    const { feed, read, onRefused } = await follow(throwing());
    respond = () => refusal(409, "finished", between());
    feed.move(THROW);
    await wait();
    expect(read()).toMatchObject({ party: { status: "between" }, pending: null });
    expect(onRefused).toHaveBeenCalledOnce();
    expect(made()).toEqual(["PUT"]);
  });

  test("is never played in a later round, and a refused repeat is no fault", async () => {
    const { feed, read, onRefused } = await follow(throwing());
    const next = throwing({ version: 9, round: 2 });
    respond = ({ method }) => (method === "PUT" ? lost() : Response.json(next));
    feed.move(BANK);
    await feed.lock(true);
    expect(read().party.round).toBe(2);
    respond = () => refusal(409, "stale", next);
    await wait(2);
    const sent = requests.filter(({ method }) => method === "PUT");
    expect(sent.map(({ address }) => address)).toEqual(Array(2).fill("/api/v1/parties/a/turns/1"));
    expect(read().pending).toBeNull();
    expect(onRefused).not.toHaveBeenCalled();
  });

  test("holds back a notice until its answer has come", async () => {
    const { feed, read } = await follow(throwing({ size: 2 }));
    respond = () => later(0.5, banked({ size: 2 }));
    feed.move(BANK);
    await announce(between({ size: 2 }));
    expect(read().party.version).toBe(2);
    await wait(0.5);
    expect(read().party.status).toBe("between");
  });

  test("is dropped, with the seat, when its player signs out", async () => {
    const { feed, read } = await follow(throwing());
    respond = lost;
    feed.move(THROW);
    serve(throwing({ you: null }));
    feed.changePlayer(null, ANA);
    expect(read()).toMatchObject({ party: null, pending: null });
    await wait(10);
    expect(made()).toEqual(["PUT", "GET"]);
    expect(read().party.you).toBeNull();
  });
});

test("becoming a guest and joining takes no read but the new socket's", async () => {
  const { feed, read } = await follow(view({ you: null }));
  feed.changePlayer(ANA, null);
  serve(view({ version: 2 }));
  await feed.join();
  await accept();
  expect(read().party.you).toBe(0);
  expect(made()).toEqual(["POST", "GET"]);
});

test("a guest who signs in has the party read again, and it stays on the screen", async () => {
  const { feed, read } = await follow(view());
  serve(view({ you: 7 }));
  feed.changePlayer({ id: "account", guest: false }, ANA);
  expect(read().party.you).toBe(0);
  await wait();
  expect(read().party.you).toBe(7);
});

test("a refusal about one seat does not take the party away", async () => {
  const { feed, read } = await follow(view());
  respond = () => refusal(404, "not_found", view());
  expect((await feed.remove(99)).code).toBe("not_found");
  expect(read()).toMatchObject({ party: { version: 1 }, failure: null });
});
