// @module-tag slow
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const FRONTEND = fileURLToPath(new URL("..", import.meta.url));

/** The rules broken by a client of these imports: `from -> to` of a type, `from => to` lazily. */
function brokenRules(...imports) {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function append(module, line) {
    const file = join(root, "src", `${module}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${line}\n`, { flag: "a" });
  }
  for (const [from, arrow, to] of imports.map((each) => each.split(" "))) {
    const path = `"./${relative(dirname(from), to)}"`;
    append(from, arrow === "=>" ? `import(${path});` : `import type { T } from ${path};`);
    if (!to.endsWith("missing")) append(to, "export type T = 1;");
  }
  const { stdout } = spawnSync(
    join(FRONTEND, "node_modules/.bin/depcruise"),
    ["src", "--config", join(FRONTEND, ".dependency-cruiser.js"), "--output-type", "json"],
    { cwd: root, encoding: "utf8" },
  );
  return [...new Set(JSON.parse(stdout).summary.violations.map(({ rule }) => rule.name))].sort();
}

test("a new feature may use every lower floor, and another feature's index", () => {
  expect(
    brokenRules(
      "pages/clubs -> features/clubs/view/List",
      "features/clubs/view/List -> features/clubs/index",
      "features/clubs/view/List -> features/puzzles/index",
      "features/clubs/index -> games/list",
      "features/clubs/index -> games/a/rules",
      "games/a/rules -> games/contract",
      "features/clubs/index -> account/a",
      "features/clubs/index -> shell/a",
      "shell/a -> net/a",
      "net/a -> ui/a",
      "ui/a -> text/a",
      "text/a -> lib/a",
    ),
  ).toEqual([]);
});

test("no floor imports what is above it or beside it", () => {
  expect(
    brokenRules(
      "lib/a -> text/a",
      "text/a -> ui/a",
      "ui/a -> net/a",
      "net/a -> shell/a",
      "shell/a -> account/a",
      "account/a -> games/a/a",
      "games/a/a -> features/clubs/index",
      "features/clubs/a -> pages/clubs",
    ),
  ).toEqual(
    ["account", "features", "games", "lib", "net", "shell", "text", "ui"].map(
      (folder) => `${folder}-imports-only-lower-floors`,
    ),
  );
});

test.each([
  ["a-game-imports-no-other-nor-the-list", ["games/a/rules -> games/b/rules"]],
  ["a-game-imports-no-other-nor-the-list", ["games/a/rules -> games/list"]],
  ["features-meet-through-index", ["features/a/x -> features/b/inner/index"]],
  [
    "no-circle-of-features",
    ["features/a/x -> features/b/index", "features/b/x -> features/a/index"],
  ],
  ["no-circle", ["ui/a -> ui/b", "ui/b -> ui/c", "ui/c => ui/a"]],
  ["every-folder-has-a-floor", ["clubs/a -> lib/a"]],
  ["imports-resolve", ["ui/a -> lib/missing"]],
])("%s can fail", (rule, imports) => {
  expect(brokenRules(...imports)).toEqual([rule]);
});
