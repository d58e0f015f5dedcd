import { formatNumber } from "../../../text/format";
import type { Advice, Choice } from "../oracle/values";
import { heldFaces, type Roll, scoreRoll } from "../rules";
import words from "../text/en/coach";
import { type Hundredths, hundredths } from "./ledger";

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
