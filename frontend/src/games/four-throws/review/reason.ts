import { averageSum, chanceOf, nextRolls } from "../oracle/bestPlayScores";
import { type Choice, expectedScore } from "../oracle/values";
import {
  BONUSES,
  type Hold,
  heldFaces,
  type Pattern,
  type Roll,
  type Scoring,
  scoreRoll,
} from "../rules";

type Bonus = Exclude<Pattern, "none">;

/** A figure for each of the two choices. The better choice's is always the greater. */
type Pair = { readonly better: number; readonly worse: number };

/** One exact fact that speaks for the better choice. Chances are those of the next throw. */
export type Reason =
  /** The chance of this bonus. */
  | ({ readonly kind: "makes"; readonly pattern: Bonus } & Pair)
  /** The better hold is sure of this bonus. `worse` is the other's chance of it or a bigger one. */
  | { readonly kind: "keeps"; readonly pattern: Bonus; readonly worse: number }
  /** What the four dice add up to, on average. */
  | ({ readonly kind: "higher" } & Pair)
  /** Bank: rolling on scores less with this chance, and more with a smaller one. */
  | { readonly kind: "risky"; readonly chance: number }
  /** Roll on: that scores more with this chance, and less with a smaller one, or never if `safe`. */
  | { readonly kind: "improves"; readonly chance: number; readonly safe: boolean }
  /**
   * No one throw shows it. These are the final scores on average, with best play. `lure` is the
   * bonus that the worse hold is likelier to make at once.
   */
  | ({ readonly kind: "average"; readonly lure?: Bonus } & Pair);

const EARNED: Bonus[] = ["fourAlike", "straight", "threeAlike", "twoPairs", "pair"];

/** Chances closer than this would read the same, and explain nothing. */
const CLEAR_GAP = 0.02;

/** Why `better` beats `worse`, which it must. */
export function reasonFor(roll: Roll, throwsLeft: number, better: Choice, worse: Choice): Reason {
  const fact = factFor(roll, better, worse);
  if (fact) return fact;
  const against = factFor(roll, worse, better);
  return {
    kind: "average",
    better: expectedScore(roll, throwsLeft, better),
    worse: expectedScore(roll, throwsLeft, worse),
    lure: against?.kind === "makes" ? against.pattern : undefined,
  };
}

function factFor(roll: Roll, better: Choice, worse: Choice): Reason | undefined {
  const after = (hold: Hold) => nextRolls(heldFaces(roll, hold)).map(scoreRoll);
  if (better !== "bank" && worse !== "bank") return weightiestFact(after(better), after(worse));

  const throws = after((better === "bank" ? worse : better) as Hold);
  const banked = scoreRoll(roll).score;
  const more = chanceOf(throws, ({ score }) => score > banked);
  const less = chanceOf(throws, ({ score }) => score < banked);
  if (better === "bank") return less > more ? { kind: "risky", chance: less } : undefined;
  return more > less ? { kind: "improves", chance: more, safe: less === 0 } : undefined;
}

/** Of the facts that favour the better hold, the one that is worth the most points. */
function weightiestFact(better: Scoring[], worse: Scoring[]): Reason | undefined {
  const sums = { better: averageSum(better), worse: averageSum(worse) };
  const facts: [points: number, Reason][] = [
    [sums.better - sums.worse, { kind: "higher", ...sums }],
  ];
  for (const pattern of EARNED) {
    const chances = (test: (bonus: number) => boolean): Pair => ({
      better: chanceOf(better, ({ bonus }) => test(bonus)),
      worse: chanceOf(worse, ({ bonus }) => test(bonus)),
    });
    const exactly = chances((bonus) => bonus === BONUSES[pattern]);
    const atLeast = chances((bonus) => bonus >= BONUSES[pattern]);
    // More pairs are no merit if the other hold turns those throws into something bigger.
    if (gapIn(atLeast) < CLEAR_GAP) continue;
    if (atLeast.better === 1 && exactly.better > 0) {
      const reason = { kind: "keeps", pattern, worse: atLeast.worse } as const;
      facts.push([gapIn(atLeast) * BONUSES[pattern], reason]);
    } else if (gapIn(exactly) >= CLEAR_GAP) {
      facts.push([gapIn(exactly) * BONUSES[pattern], { kind: "makes", pattern, ...exactly }]);
    }
  }
  return facts.filter(([points]) => points > 0).sort(([a], [b]) => b - a)[0]?.[1];
}

function gapIn({ better, worse }: Pair): number {
  return better - worse;
}
