import {
  type Advice,
  bestChoice,
  type Choice,
  costOfChoice,
  expectedScore,
} from "../oracle/values";
import { MAX_THROWS, type Roll, type Turn } from "../rules";

export type Verdict = "best" | "good" | "inaccuracy" | "blunder";

/** A choice, judged on what the player could know when making it. */
export interface Decision {
  readonly played: Advice;
  readonly best: Advice;
  /** The points given away, on average. It is exactly 0 for a best choice. */
  readonly cost: number;
  readonly verdict: Verdict;
}

const GOOD_BELOW = 0.5;
const BLUNDER_FROM = 2;
/** The points of luck, either way, from which the dice were lucky or unlucky. */
const NOTABLE_LUCK = 2;

function verdictOn(cost: number): Verdict {
  if (cost === 0) return "best";
  if (cost < GOOD_BELOW) return "good";
  return cost < BLUNDER_FROM ? "inaccuracy" : "blunder";
}

export function judgeChoice(roll: Roll, throwsLeft: number, choice: Choice): Decision {
  const played = { choice, expected: expectedScore(roll, throwsLeft, choice) };
  const best = bestChoice(roll, throwsLeft);
  const cost = costOfChoice(roll, throwsLeft, choice);
  return { played, best: cost === 0 ? played : best, cost, verdict: verdictOn(cost) };
}

type Played = Pick<Turn, "throws" | "holds">;

/** A finished turn has a decision after each throw but the fourth, which banks itself. */
function eachDecision<T>(
  { throws, holds }: Played,
  judge: (roll: Roll, throwsLeft: number, choice: Choice) => T,
): T[] {
  return throws
    .slice(0, MAX_THROWS - 1)
    .map((roll, n) => judge(roll, MAX_THROWS - 1 - n, holds[n] ?? "bank"));
}

export function judgeTurn(turn: Played): Decision[] {
  return eachDecision(turn, judgeChoice);
}

/** The costs alone, which is quick enough for years of turns. */
export function costsOfTurn(turn: Played): number[] {
  return eachDecision(turn, costOfChoice);
}

export function isMistake(verdict: Verdict): boolean {
  return verdict === "inaccuracy" || verdict === "blunder";
}

/** How good the holds were, by the worst of them. The dice play no part in it. */
export function gradePlay(verdicts: readonly Verdict[]): "flawless" | "sound" | "loose" {
  if (verdicts.some(isMistake)) return "loose";
  return verdicts.includes("good") ? "sound" : "flawless";
}

export function gradeDice(luckInHundredths: number): "lucky" | "even" | "unlucky" {
  if (Math.abs(luckInHundredths) < 100 * NOTABLE_LUCK) return "even";
  return luckInHundredths < 0 ? "unlucky" : "lucky";
}
