import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const FRONTEND = fileURLToPath(new URL("..", import.meta.url));

/** The rules broken by a client made of these imports of types, each as `from -> to`. */
function brokenRules(...imports) {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function append(module, line) {
    const file = join(root, "src", `${module}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${line}\n`, { flag: "a" });
  }
  for (const [from, to] of imports.map((each) => each.split(" -> "))) {
    append(from, `import type { T } from "./${relative(dirname(from), to)}";`);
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
      "pages/clubs -> clubs/view/List",
      "clubs/view/List -> clubs/index",
      "clubs/view/List -> matches/index",
      "clubs/index -> games/a/rules",
      "games/a/rules -> games/a/view/Board",
      "clubs/index -> account/a",
      "clubs/index -> shell/a",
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
      "games/a/a -> clubs/index",
    ),
  ).toEqual(
    ["account", "games", "lib", "net", "shell", "text", "ui"].map(
      (folder) => `${folder}-imports-only-lower-floors`,
    ),
  );
});

test.each([
  ["games-do-not-import-each-other", ["games/a/rules -> games/b/rules"]],
  ["features-meet-through-index", ["clubs/a -> matches/inner/index"]],
  ["no-circle-of-folders", ["a/in/x -> b/index", "b/in/x -> c/index", "c/x -> a/index"]],
  ["nothing-imports-a-page", ["clubs/a -> pages/clubs"]],
  ["imports-resolve", ["clubs/a -> lib/missing"]],
])("%s can fail", (rule, imports) => {
  expect(brokenRules(...imports)).toEqual([rule]);
});
