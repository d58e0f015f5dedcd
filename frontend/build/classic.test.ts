import { Script } from "node:vm";
import { expect, test } from "vitest";
import { classicScript } from "./classic";

test.each(["earlyLanguageAndTheme", "tooOld"])(
  "%s is a classic script with no syntax newer than ES5",
  (name) => {
    const code = classicScript(name);
    expect(() => new Script(code)).not.toThrow();
    expect(code).not.toMatch(/=>|`|\?[?.]|\.\.\.|\b(const|let|import|export)\b|catch {/);
  },
);
