import { formatNumber, formatPercent } from "../../../text/format";
import type { Advice, Choice } from "../oracle/values";
import { heldFaces, type Roll, scoreRoll } from "../rules";
import words from "../text/en/coach";
import reasonsWords from "../text/en/reasons";
import { type Hundredths, hundredths } from "./ledger";
import { reasonFor } from "./reason";

export function nameChoice(roll: Roll, choice: Choice): string {
  if (choice === "bank") return words.bank(scoreRoll(roll).score);
  return choice.length ? words.hold(heldFaces(roll, choice).sort()) : words.rollAll;
}

export function formatPoints(points: Hundredths): string {
  return formatNumber(points / 100, 2);
}

export function formatChange(points: Hundredths): string {
  return (points < 0 ? "−" : "+") + formatPoints(Math.abs(points));
}

export function formatExpected({ expected }: Advice): string {
  return formatPoints(hundredths(expected));
}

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
      return reasonsWords.makes(good, reasonsWords.bonuses[reason.pattern], often, bad, seldom);
    }
    case "keeps":
      return reasonsWords.keeps(
        good,
        reasonsWords.bonuses[reason.pattern],
        bad,
        formatChances(reason.worse)[0],
      );
    case "higher":
      return reasonsWords.higher(
        good,
        formatNumber(reason.better, 1),
        bad,
        formatNumber(reason.worse, 1),
      );
    case "risky":
      return reasonsWords.risky(score, bad, formatChances(reason.chance)[0]);
    case "improves":
      return reasonsWords[reason.safe ? "free" : "improves"](
        good,
        score,
        formatChances(reason.chance)[0],
      );
    case "average": {
      const [high, low] = [formatNumber(reason.better, 2), formatNumber(reason.worse, 2)];
      if (better === "bank") return reasonsWords.enough(score, bad, low);
      if (worse === "bank") return reasonsWords.early(good, high, score);
      const lure = reason.lure ? reasonsWords.bonuses[reason.lure] : "";
      return reasonsWords.later(good, roll.length - better.length, high, bad, lure, low);
    }
  }
}

/** Simple odds where all of them are simple, so that two chances compare at a glance. Never is "". */
function formatChances<Chances extends number[]>(...chances: Chances) {
  const simple = chances.every((chance) => chance === 0 || oddsOf(chance, chances.length === 1));
  return chances.map((chance) => {
    if (chance === 0) return "";
    if (chance === 1) return reasonsWords.always;
    const odds = simple && oddsOf(chance, true);
    if (odds) return reasonsWords.odds(...odds);
    return reasonsWords.percent(formatPercent(chance, chance < 0.01 || chance > 0.99 ? 1 : 0));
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
