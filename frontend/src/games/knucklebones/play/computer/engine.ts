import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";
import { type PositionFault, parsePosition } from "../../rules/notation";
import { OPPONENT_NAMES } from "./ladder";
import { answer } from "./opponents";

const TRAYS = { mine: "the mover's tray", theirs: "the other tray" };

function explain(fault: PositionFault): string {
  switch (fault.kind) {
    case "shape":
      return "expected two trays of three columns and a die, as in 35-0-66 2-44-0 5";
    case "face":
      return `${JSON.stringify(fault.found)} is not a face from 1 to 6 (0 alone is an empty column)`;
    case "die":
      return `the die in hand is ${JSON.stringify(fault.found)}, not a face from 1 to 6`;
    case "overfull":
      return `column ${fault.column + 1} of ${TRAYS[fault.side]} has more than three dice`;
    case "shared-face":
      return `both sides have a ${fault.face} in column ${fault.column + 1}, but one would have knocked out the other`;
    case "finished":
      return `${TRAYS[fault.side]} is full, so the game is over`;
  }
}

/** Answers each position with a column (the Oracle adds its chances), and gives the exit status. */
async function run([name, ...extra]: string[]): Promise<number> {
  const opponent = OPPONENT_NAMES.find((each) => each === name?.trim().toLowerCase());
  if (!opponent || extra.length > 0) {
    console.error(`engine: name one opponent: ${OPPONENT_NAMES.join(", ")}`);
    return 2;
  }
  let lineNumber = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    lineNumber += 1;
    if (!line.trim()) continue;
    const parsed = parsePosition(line);
    if (!parsed.ok) {
      console.error(`engine: line ${lineNumber}: ${explain(parsed.fault)}`);
      return 1;
    }
    const { column, values } = await answer({
      opponent,
      position: parsed.position,
      seed: randomInt(2 ** 32),
    });
    const chances = opponent === "oracle" ? values.map((value) => value?.toFixed(4) ?? "-") : [];
    console.log([column + 1, ...chances].join("\t"));
  }
  return 0;
}

// A reader such as `head` may leave before the input ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});
process.exitCode = await run(process.argv.slice(2));
process.stdin.destroy();
