import { formatList } from "../../text/format";
import type { ButtonProps } from "../Share";
import type { DayResult } from "./dayResult";
import { SharePicture } from "./SharePicture";

/** Shares a day's result, of either game. */
export function ShareDay({ result, ...share }: { text: string; result: DayResult } & ButtonProps) {
  const { eyebrow, date, score, unit, tokens, streak } = result;
  const steps = formatList(tokens.map(({ label, spoken = label }) => spoken));
  return (
    <SharePicture
      {...share}
      alt={[eyebrow, date, `${score} ${unit}`, steps, streak].filter(Boolean).join(". ")}
      draw={async () => (await import("./dayResult")).drawDayResult(result)}
    />
  );
}
