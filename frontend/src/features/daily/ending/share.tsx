import { judgeTurn, type Verdict } from "../../../games/four-throws/review/verdicts";
import { type Turn, turnScore } from "../../../games/four-throws/rules";
import coach from "../../../games/four-throws/text/en/coach";
import type { Day } from "../../../lib/days";
import words from "../../../text/en/verdict";
import { formatDay } from "../../../text/format";
import { ShareButton } from "../../../ui/Share";

/** Three squares to a row, so that nobody takes them for the four dice. */
const ROWS: Record<Verdict, string> = {
  best: "🟩🟩🟩",
  good: "🟩🟩⬜",
  inaccuracy: "🟨⬜⬜",
  blunder: "🟥⬜⬜",
};

/** The score, and a verdict on each choice. A die, a hold or a throw's luck would spoil the day. */
export function shareText(daily: string, day: Day, turn: Turn): string {
  return [
    `Dicehall · ${daily} · ${formatDay(day, { dateStyle: "medium" })}`,
    ...judgeTurn(turn).map(({ verdict }) => `${ROWS[verdict]} ${coach.verdicts[verdict]}`),
    words.boast(turnScore(turn)),
  ].join("\n");
}

interface Props {
  daily: string;
  day: Day;
  turn: Turn;
  path: string;
  kind?: "primary" | "plain";
}

export function ShareScore({ daily, day, turn, path, kind }: Props) {
  const text = `${shareText(daily, day, turn)}\n${location.origin}${path}`;
  return <ShareButton kind={kind} text={text} />;
}
