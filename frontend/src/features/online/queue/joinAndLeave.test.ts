import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeSockets, fakeTab } from "../../../net/testing/fakeTab";
import { joinQueue } from "./joinAndLeave";

let tab: ReturnType<typeof fakeTab>;
let sockets: ReturnType<typeof fakeSockets>;
let wait: ReturnType<typeof joinQueue>;
let methods = [];
let respond: () => Response | Promise<unknown>;

const answer = (match = null) => Response.json({ match });
const pass = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);

beforeEach(async () => {
  tab = fakeTab();
  sockets = fakeSockets();
  methods = [];
  respond = answer;
  vi.stubGlobal("fetch", async (_, { method }) => {
    methods.push(method);
    return respond();
  });
  wait = joinQueue();
  await pass(0);
});
afterEach(() => {
  wait.stop();
  tab.close();
});

test("a pairing is heard over the socket, and ends the asking", async () => {
  sockets[0].accept();
  sockets[0].tell({ match: "f", view: { id: "f", rated: false, status: "playing", you: 1 } });
  expect(wait.place.read().match).toBeNull();
  sockets[0].tell({ match: "m", view: { id: "m", rated: true, status: "playing", you: 1 } });
  expect(wait.place.read().match).toBe("m");
  methods = [];
  await pass(60);
  expect(methods).toEqual([]);
});

test("a pairing that was made while the network failed is soon learnt", async () => {
  respond = () => Promise.reject(new TypeError("Failed to fetch"));
  await pass(35);
  respond = () => answer("m");
  await pass(2);
  expect(wait.place.read().match).toBe("m");
});

test("a rematch that begins meanwhile is gone to, once the place is given up", async () => {
  sockets[0].accept();
  const view = { id: "r", rated: true, reserved: true, status: "playing", you: 0 };
  sockets[0].tell({ match: "r", view });
  await pass(0);
  expect([methods.at(-1), wait.place.read().match]).toEqual(["DELETE", "r"]);
});

test("a hidden tab gives up its place, and takes another when it is seen", async () => {
  tab.hide();
  await pass(10);
  expect(methods.at(-1)).toBe("DELETE");
  methods = [];
  await pass(300);
  expect(methods).toEqual([]);
  tab.show();
  await pass(0);
  expect(methods).toEqual(["POST"]);
});

test("leaving yields to a pairing that came first", async () => {
  respond = () => answer("m");
  expect(await wait.leave()).toBe(false);
  expect(wait.place.read().match).toBe("m");
});

test("leaving waits for a request to enter that is still out", async () => {
  respond = () => new Promise((done) => setTimeout(() => done(answer()), 1000));
  await pass(2);
  const left = wait.leave();
  await pass(0.5);
  expect(methods).toEqual(["POST", "POST"]);
  await pass(10);
  expect(methods).toEqual(["POST", "POST", "DELETE"]);
  expect(await left).toBe(true);
});

test("the computer is asked for at once, and again until the queue answers", async () => {
  const bodies = [];
  vi.stubGlobal("fetch", async (_, { body }) => {
    if (bodies.push(JSON.parse(body)) === 1) throw new TypeError("Failed to fetch");
    return answer("m");
  });
  wait.askForComputer();
  await pass(0);
  expect(bodies).toHaveLength(1);
  await pass(60);
  expect(bodies).toEqual([{ computer: true }, { computer: true }]);
  expect(wait.place.read().match).toBe("m");
});

test("a refusal stops the wait, and a lost connection does not", async () => {
  respond = () => Promise.reject(new TypeError("Failed to fetch"));
  await pass(2);
  expect(wait.place.read().problem.code).toBe("unreachable");
  respond = () => Response.json({ code: "slow_down" }, { status: 429 });
  await pass(5);
  expect(wait.place.read().problem.code).toBe("slow_down");
  methods = [];
  await pass(60);
  expect(methods).toEqual([]);
});
