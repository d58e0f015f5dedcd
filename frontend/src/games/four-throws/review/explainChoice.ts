import { formatNumber, formatPercent } from "../../../text/format";
import type { Choice } from "../oracle/values";
import { heldFaces, type Roll, scoreRoll } from "../rules";
import words from "../text/en/reasons";
import { reasonFor } from "./reason";

/** One sentence on why `better` beats `worse`, which it must. */
export function explainChoice(
  roll: Roll,
  throwsLeft: number,
  better: Choice,
  worse: Choice,
): string {
  const reason = reasonFor(roll, throwsLeft, better, worse);
  const { score } = scoreRoll(roll);
  const dice = (choice: Choice) =>
    choice === "bank" ? "" : heldFaces(roll, choice).sort().join(" ");
  const [good, bad] = [dice(better), dice(worse)];
  switch (reason.kind) {
    case "makes": {
      const [often, seldom] = formatChances(reason.better, reason.worse);
      return words.makes(good, words.bonuses[reason.pattern], often, bad, seldom);
    }
    case "keeps":
      return words.keeps(good, words.bonuses[reason.pattern], bad, formatChances(reason.worse)[0]);
    case "higher":
      return words.higher(good, formatNumber(reason.better, 1), bad, formatNumber(reason.worse, 1));
    case "risky":
      return words.risky(score, bad, formatChances(reason.chance)[0]);
    case "improves":
      return words[reason.safe ? "free" : "improves"](good, score, formatChances(reason.chance)[0]);
    case "average": {
      const [high, low] = [formatNumber(reason.better, 2), formatNumber(reason.worse, 2)];
      if (better === "bank") return words.enough(score, bad, low);
      return worse === "bank" ? words.early(good, high, score) : words.later(good, high, bad, low);
    }
  }
}

/** Simple odds where all of them are simple, so that two chances compare at a glance. Never is "". */
function formatChances<Chances extends number[]>(...chances: Chances) {
  const simple = chances.every((chance) => chance === 0 || oddsOf(chance, chances.length === 1));
  return chances.map((chance) => {
    if (chance === 0) return "";
    if (chance === 1) return words.always;
    const odds = simple && oddsOf(chance, true);
    if (odds) return words.odds(...odds);
    return words.percent(formatPercent(chance, chance < 0.01 || chance > 0.99 ? 1 : 0));
  }) as { [N in keyof Chances]: string };
}

/** One time in so many, or with `sixths`, also a few times in six or fewer. */
function oddsOf(chance: number, sixths: boolean): [times: number, outOf: number] | undefined {
  for (let outOf = 2; outOf <= 36; outOf++) {
    const times = Math.round(chance * outOf);
    if (times / outOf === chance && (times === 1 || (sixths && outOf <= 6))) return [times, outOf];
  }
  return undefined;
}
