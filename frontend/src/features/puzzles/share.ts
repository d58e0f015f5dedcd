import type { Day } from "../../lib/days";
import words from "../../text/en/puzzles";
import { formatDay } from "../../text/format";

/** Says which puzzles were solved, and never a column. The marks differ in shape as in colour. */
export function shareText(day: Day, results: readonly boolean[], streak: number): string {
  const marks = results.map((solved) => (solved ? "✅" : "❌")).join("");
  const score = `${marks} ${results.filter(Boolean).length}/${results.length}`;
  const heading = words.shareHeading(formatDay(day, { dateStyle: "medium" }));
  return [heading, score, ...(streak > 1 ? [words.streak(streak)] : [])].join("\n");
}
