/**
 * Drops for bench/computer.py, as the client's opponents do. Each line read is a question in JSON,
 * and each line written is its column.
 */
import { createInterface } from "node:readline";
import { answer } from "../frontend/src/games/knucklebones/play/computer/opponents";

for await (const line of createInterface({ input: process.stdin })) {
  console.log(String((await answer(JSON.parse(line))).column));
}
