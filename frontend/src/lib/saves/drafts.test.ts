import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { draftOf, forgetDrafts } from "./drafts";
import { NOBODY } from "./owner";

vi.mock("../prerendering", () => ({ prerendering: true }));

const METHODS = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, text) {
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};
beforeEach(() => {
  vi.stubGlobal("sessionStorage", Object.create(METHODS));
});

const club = (whose) => draftOf(whose, "club", v.string());

test("an account's draft is seen by nobody else, and waits for that account", () => {
  club("ana").keep("The Office");
  expect([NOBODY, "bo", "ana"].map((whose) => club(whose).read())).toEqual([
    undefined,
    undefined,
    "The Office",
  ]);
});

test("what was typed signed out goes to whoever signs in, and stays theirs", () => {
  club(NOBODY).keep("Family");
  expect(club("ana").read()).toBe("Family");
  expect([club(NOBODY).read(), club("bo").read()]).toEqual([undefined, undefined]);
});

test("an account's drafts are forgotten without another's", () => {
  club("ana").keep("The Office");
  club("anabel").keep("Family");
  forgetDrafts("ana");
  expect([club("ana").read(), club("anabel").read()]).toEqual([undefined, "Family"]);
});

test("a draft of another shape, or a storage that is blocked, is no draft", () => {
  draftOf("ana", "club", v.number()).keep(7);
  expect(club("ana").read()).toBeUndefined();
  vi.stubGlobal("sessionStorage", null);
  club("ana").keep("The Office");
  expect(club("ana").read()).toBeUndefined();
});
