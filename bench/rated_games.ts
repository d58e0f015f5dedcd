/**
 * Plays games for bench/ratings.py. Each line read names two strengths, such as
 * `novice+apprentice master`, and each line written is that game's dice and then its columns.
 */
import { createInterface } from "node:readline";
import type { Opponent } from "../frontend/src/games/knucklebones/oracle/choice";
import type { OpponentName } from "../frontend/src/games/knucklebones/play/computer/ladder";
import { loadOpponent } from "../frontend/src/games/knucklebones/play/computer/opponents";
import { pick, seededRandom } from "../frontend/src/games/knucklebones/play/computer/random";
import { playGame } from "../frontend/src/games/knucklebones/play/computer/testing/duel";

const random = seededRandom(1);

/** A minus before the name makes it play to lose. */
async function named(name: string): Promise<Opponent> {
  if (!name.startsWith("-")) return loadOpponent(name as OpponentName);
  const opponent = await named(name.slice(1));
  const reversed = (value: number | null) => value && -value;
  return (position) => {
    const [left, middle, right] = opponent(position);
    return [reversed(left), reversed(middle), reversed(right)];
  };
}

/** With two names, it draws lots between them at every drop. */
async function mixture(strength = ""): Promise<Opponent> {
  const parts = await Promise.all(strength.split("+").map(named));
  return (position) => pick(parts, random)(position);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [first, second] = line.split(" ");
  const { moves } = playGame(await mixture(first), await mixture(second), 0, random() * 2 ** 32);
  console.log(moves.map(({ die }) => die).join(""), moves.map(({ column }) => column).join(""));
}
