import { FACES, type Face } from "../../../lib/dice";
import { heldFaces, MAX_THROWS, POSITIONS, type Roll, type Scoring, scoreRoll } from "../rules";
import { bestChoice, PARTS } from "./values";

/** Every way that the next throw can fall around these held dice. Each is as likely as another. */
export function nextRolls(held: readonly Face[]): Roll[] {
  if (held.length === POSITIONS.length) return [held as Roll];
  return FACES.flatMap((face) => nextRolls([...held, face]));
}

export function chanceOf(throws: readonly Scoring[], test: (scoring: Scoring) => boolean): number {
  return throws.filter(test).length / throws.length;
}

export function averageSum(throws: readonly Scoring[]): number {
  return throws.reduce((total, { sum }) => total + sum, 0) / throws.length;
}

/** Whole parts of all possible dice, by the faces that lie on the table, lowest first. */
type Shares = Map<string, number>;

const facesOf = (key: string) => [...key].map(Number) as readonly Face[];

function add(shares: Shares, faces: readonly Face[], parts: number): void {
  const key = faces.toSorted().join("");
  shares.set(key, (shares.get(key) ?? 0) + parts);
}

function thrown(held: Shares): Shares {
  const rolled: Shares = new Map();
  for (const [key, parts] of held) {
    const rolls = nextRolls(facesOf(key));
    for (const roll of rolls) add(rolled, roll, parts / rolls.length);
  }
  return rolled;
}

function playEveryTurn(): Map<number, number> {
  const scores = new Map<number, number>();
  let held: Shares = new Map([["", PARTS]]);
  for (let left = MAX_THROWS - 1; left >= 0; left--) {
    const rolled = thrown(held);
    held = new Map();
    for (const [key, parts] of rolled) {
      const roll = facesOf(key) as Roll;
      const { choice } = bestChoice(roll, left);
      const { score } = scoreRoll(roll);
      if (choice === "bank") scores.set(score, (scores.get(score) ?? 0) + parts);
      else add(held, heldFaces(roll, choice), parts);
    }
  }
  return new Map([...scores].map(([score, parts]) => [score, parts / PARTS]));
}

let known: Map<number, number> | undefined;

/** The chance of each final score under best play, counted over all possible dice. */
export function bestPlaySpread(): ReadonlyMap<number, number> {
  known ??= playEveryTurn();
  return known;
}

/** The share of best play's scores that are lower than this one. */
export function shareBeaten(score: number): number {
  return [...bestPlaySpread()].reduce((sum, [at, chance]) => sum + (at < score ? chance : 0), 0);
}
