import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api } from "./api";
import { serverNow } from "./clock";
import { explain } from "./problems";

const path = { day: "2027-03-01" };
const json = (body: object, status = 200, headers = {}) => Response.json(body, { status, headers });
const lost = new TypeError("Failed to fetch");

/** Stands in for the network, which gives these answers in turn. */
function answering(...answers: (Response | Error)[]) {
  const fetch = vi.fn(async (_address: string, _request: RequestInit) => {
    const answer = answers.shift();
    if (answer instanceof Response) return answer;
    throw answer;
  });
  vi.stubGlobal("fetch", fetch);
  return fetch.mock.calls;
}

async function settled<T>(call: Promise<T>): Promise<T> {
  await vi.runAllTimersAsync();
  return call;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("navigator", { onLine: true });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the address is filled in and escaped, and unset queries are left out", async () => {
  const sent = answering(json({}));
  await api("GET /boards/{span}/{day}", {
    path: { span: "daily", day: "../x" },
    query: { limit: 5, cursor: null },
  });
  expect(sent[0]?.[0]).toBe("/api/v1/boards/daily/..%2Fx?limit=5");
});

test("a move whose answer is lost is sent again, unchanged", async () => {
  const sent = answering(lost, json({ code: "unavailable" }, 503), json({ score: 15 }));
  const body = { holds: [[3]], bank: false };
  const answer = await settled(api("PUT /daily/{day}/attempt", { path, body }));
  expect(answer).toEqual({ data: { score: 15 } });
  expect(sent.map(([, request]) => request.body)).toEqual(Array(3).fill(JSON.stringify(body)));
});

test("retries end, and the problem is told", async () => {
  const sent = answering(lost, lost, lost, json({}));
  expect((await settled(api("GET /me"))).problem?.code).toBe("unreachable");
  expect(sent).toHaveLength(3);
});

test("a request that sends mail is never repeated", async () => {
  const sent = answering(lost, json({}));
  const { problem } = await settled(api("POST /auth/code", { body: { email: "a@example.com" } }));
  expect([problem?.code, sent.length]).toEqual(["unreachable", 1]);
});

test("a request that a gateway throttled never ran, so it is sent again whatever it is", async () => {
  const sent = answering(json({ message: "Too Many Requests" }, 429), json({ request: "a" }));
  const answer = await settled(api("POST /auth/code", { body: { email: "a@example.com" } }));
  expect([answer, sent.length]).toEqual([{ data: { request: "a" } }, 2]);
});

test("a device that is offline is told at once", async () => {
  vi.stubGlobal("navigator", { onLine: false });
  const sent = answering(lost, json({}));
  expect([(await api("GET /me")).problem?.code, sent.length]).toEqual(["offline", 1]);
});

test("a refusal is final, and keeps what the server sent to catch up with", async () => {
  const sent = answering(json({ code: "stale", attempt: { score: 19 } }, 409));
  const { problem } = await api("PUT /daily/{day}/attempt", { path });
  expect(problem).toMatchObject({ code: "stale", attempt: { score: 19 } });
  expect(sent).toHaveLength(1);
});

test.each([
  ["a proxy's error page", new Response("<h1>Bad gateway</h1>", { status: 502 }), "unreachable"],
  ["a hotel's sign-in page", new Response("<h1>Welcome</h1>"), "unreachable"],
  ["a gateway's throttle", json({ message: "Too Many Requests" }, 429), "unavailable"],
  ["a newer server's limit", json({ code: "new_limit" }, 429), "slow_down"],
  ["a code from a newer server", json({ code: "constructor" }, 409), "invalid"],
])("%s becomes a problem", async (_, response, code) => {
  answering(response);
  expect((await api("GET /me", { retry: false })).problem?.code).toBe(code);
});

test("a hall whose disk is full is not called busy", async () => {
  answering(json({ code: "unavailable", reason: "cannot_save" }, 503));
  const { problem } = await api("GET /me", { retry: false });
  expect(problem && explain(problem)).toContain("can't save");
});

test("an unchanged answer is asked for by its tag, and comes back as the same object", async () => {
  const sent = answering(json({}, 200, { ETag: '"4"' }), new Response(null, { status: 304 }));
  const first = await api("GET /daily/{day}/attempt", { path });
  const second = await api("GET /daily/{day}/attempt", { path });
  expect(sent[1]?.[1].headers).toEqual({ "If-None-Match": '"4"' });
  expect(first.data).toEqual({});
  expect(second.data).toBe(first.data);
});

test("the clock follows the server, and ignores cached answers that carry no time", async () => {
  vi.setSystemTime("2027-03-02T12:00:00Z");
  answering(json({}, 200, { "Server-Time": "2027-03-01T12:00:00Z" }), json({}));
  await api("GET /daily");
  vi.advanceTimersByTime(5000);
  await api("GET /daily/key");
  expect(serverNow()).toBe(Date.parse("2027-03-01T12:00:05Z"));
});

test.each([
  ["20", "1 minute."],
  ["3540", "59 minutes."],
  ["80000", "23 hours."],
])("a wait of %s seconds is told as %s", async (seconds, told) => {
  answering(json({ code: "slow_down" }, 429, { "Retry-After": seconds }));
  const { problem } = await api("POST /auth/code");
  expect(problem && explain(problem)).toContain(told);
});
