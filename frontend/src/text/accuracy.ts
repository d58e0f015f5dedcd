import { wholePercent } from "../lib/accuracy";
import { formatPercent } from "./format";

export function formatAccuracy(accuracy: number): string {
  return formatPercent(wholePercent(accuracy) / 100);
}
