import type { ColumnValues } from "../../oracle/search";
import { COLUMNS, type ColumnIndex, type Position } from "../../rules";
import type { Pointed } from "../../view/TrayView";
import { COSTS } from "../verdicts";
import { FACTS, factsFor, leadingFact, type Weighed } from "./facts";
import type { MistakeKind } from "./kinds";
import { type Outcome, outcomeOf } from "./outcome";

export interface Reason {
  readonly better: Outcome;
  readonly worse: Outcome;
  /** Null where no one fact decides. */
  readonly fact: Weighed | null;
  readonly kind: MistakeKind;
  /** The dice on the table, before the drop, that the fact is about. */
  readonly pointed: readonly Pointed[];
}

/** A fact worth less, in points of swing, may be true but explains nothing. */
const TELLING = 1;

const total = (facts: readonly Weighed[]) => facts.reduce((sum, { weight }) => sum + weight, 0);

/** The weightiest fact, but only if the facts as a whole agree that the better drop is better. */
function decidingFact(better: Outcome, worse: Outcome): Weighed | undefined {
  const facts = factsFor(better, worse);
  if (total(facts) <= total(factsFor(worse, better))) return undefined;
  return leadingFact(facts.filter(({ weight }) => weight >= TELLING));
}

/** Why one column beats another, as their chances say. Throws a RangeError if either is full. */
export function reasonFor(position: Position, best: ColumnIndex, other: ColumnIndex): Reason {
  const [better, worse] = [outcomeOf(position, best), outcomeOf(position, other)];
  const fact = decidingFact(better, worse);
  if (!fact) return { better, worse, fact: null, kind: "unclear", pointed: [] };
  const { side, at } = fact.place;
  const column = at === "better" ? best : other;
  const face = fact.group?.face;
  const isThere = !face || position[side][column].includes(face);
  const pointed = isThere ? [{ tray: side, column, face }] : [];
  return { better, worse, fact, kind: FACTS[fact.name].kind, pointed };
}

/** The column to hold the best one against, where none was played. Null if none is worse. */
export function runnerUp(chances: ColumnValues, best: ColumnIndex): ColumnIndex | null {
  const bar = (chances[best] ?? 0) - COSTS.good;
  const others = COLUMNS.filter((column) => (chances[column] ?? 1) <= bar);
  return others.sort((a, b) => (chances[b] ?? 0) - (chances[a] ?? 0))[0] ?? null;
}
