// @module-tag slow
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";

const COMMAND = ["--import", "tsx", "src/games/knucklebones/play/computer/engine.ts"];
const engine = (name, input) =>
  spawnSync(process.execPath, [...COMMAND, name], { input, encoding: "utf8" });

test("the engine answers each line before the next, and stops at an impossible one", async () => {
  const child = spawn(process.execPath, [...COMMAND, "Master"]);
  const send = async (line, stream) => {
    child.stdin.write(line);
    return String(await once(stream, "data"));
  };
  const exit = once(child, "exit");
  expect(await send("123-456-0 0-0-0 6\r\n\n", child.stdout)).toBe("3\n");
  expect(await send("0-123-456 0-0-0 6\n", child.stdout)).toBe("1\n");
  expect(await send("0-5-0 0-5-0 6\n", child.stderr)).toMatch(
    /line 4: both sides have a 5 in column 2/,
  );
  expect(await exit).toEqual([1, null]);
});

test("the engine refuses a malformed position", () => {
  const { status, stdout, stderr } = engine("novice", "1-2 3\n");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("line 1: expected two trays");
});

test("the engine lists the opponents when given an unknown one", () => {
  const { status, stderr } = engine("wizard", "");
  expect(status).toBe(2);
  expect(stderr).toContain("random, novice, apprentice, player, expert, master");
});

test("the Oracle follows its column with each column's chance", () => {
  const { stdout } = engine("oracle", "111-13-25 33-56-4 2\n112-123-12 66-55-44 3\n");
  const [open, last] = stdout.split("\n").map((line) => line.split("\t"));
  expect(open.slice(0, 2)).toEqual(["3", "-"]);
  expect(open.slice(2).map(Number)).toEqual([expect.closeTo(0.0805), expect.closeTo(0.12)]);
  expect(last).toEqual(["3", "-", "-", "0.0000"]);
});
