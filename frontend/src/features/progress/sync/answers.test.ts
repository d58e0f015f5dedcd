import { expect, test, vi } from "vitest";

vi.mock("../../../lib/prerendering", () => ({ prerendering: false }));

async function nextPage() {
  vi.resetModules();
  return import("./saves/accounts");
}

test("a full browser remembers an account's latest answer, in a cookie that stays short", async () => {
  const left = "mark ".repeat(2000);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { cookie: "" });
  vi.stubGlobal("localStorage", {
    getItem: () => JSON.stringify({ version: 1, data: { b: { left } } }),
    setItem() {
      throw new Error("full");
    },
  });
  for (const keeps of [true, false]) {
    (await nextPage()).noteAccount("a", { keeps });
    expect((await nextPage()).accounts.read()).toEqual({ a: { keeps }, b: { left } });
    expect(document.cookie.length).toBeLessThan(100);
  }
});
