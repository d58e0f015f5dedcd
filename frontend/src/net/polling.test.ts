import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startPolling } from "./polling";
import { fakeTab } from "./testing/fakeTab";

let tab: ReturnType<typeof fakeTab>;

beforeEach(() => {
  tab = fakeTab();
});
afterEach(() => tab.close());

/** Polls a server that answers as `answer` says, and lists when it was asked. */
function poll(pace, answer = async () => true) {
  const start = Date.now();
  const times = [];
  const ask = () => {
    times.push(Date.now() - start);
    return answer();
  };
  return { times, ...startPolling({ ask, pace }) };
}

const after = (milliseconds) => () => new Promise((done) => setTimeout(done, milliseconds, true));

test("asks at once and then at its pace, with the answer's delay counted in", async () => {
  const { times } = poll(() => 600, after(200));
  await vi.advanceTimersByTimeAsync(1900);
  expect(times).toEqual([0, 600, 1200, 1800]);
});

test("never has two questions out because the server is slow", async () => {
  const { times } = poll(() => 600, after(5000));
  await vi.advanceTimersByTimeAsync(9000);
  expect(times).toHaveLength(2);
});

test("drops to every 30 seconds in a hidden tab, and catches up on return", async () => {
  const { times } = poll(() => 600);
  await vi.advanceTimersByTimeAsync(100);
  tab.hide();
  await vi.advanceTimersByTimeAsync(69_900);
  tab.show();
  await vi.advanceTimersByTimeAsync(600);
  expect(times).toEqual([0, 600, 30_600, 60_600, 70_000, 70_600]);
});

test("backs off to 30 seconds on errors, and resumes its pace after an answer", async () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  let failures = 7;
  const { times } = poll(
    () => 600,
    async () => failures-- <= 0,
  );
  await vi.advanceTimersByTimeAsync(91_700);
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  expect(gaps).toEqual([1000, 2000, 4000, 8000, 16_000, 30_000, 30_000, 600]);
});

test("asks at once when the network returns, and forgets its failures", async () => {
  const { times } = poll(
    () => 600,
    async () => false,
  );
  await vi.advanceTimersByTimeAsync(100_000);
  times.length = 0;
  tab.reconnect();
  await vi.advanceTimersByTimeAsync(1000);
  expect(times).toEqual([100_000, expect.any(Number)]);
});

test("a question lost in a phone's sleep neither delays waking nor doubles the pace", async () => {
  const answers = [after(10_000)];
  const { times } = poll(
    () => 4000,
    () => (answers.pop() ?? after(0))(),
  );
  await vi.advanceTimersByTimeAsync(1000);
  tab.show();
  await vi.advanceTimersByTimeAsync(16_500);
  expect(times).toEqual([0, 1000, 5000, 9000, 13_000, 17_000]);
});

test("at rest it asks only on return", async () => {
  const { times } = poll(() => null);
  await vi.advanceTimersByTimeAsync(3_600_000);
  tab.show();
  expect(times).toEqual([0, 3_600_000]);
});

test("once stopped it asks nothing, even with a question out", async () => {
  const { times, stop, askNow } = poll(() => 600, after(200));
  stop();
  tab.show();
  await askNow();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(times).toEqual([0]);
});
