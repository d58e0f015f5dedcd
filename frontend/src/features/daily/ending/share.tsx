import { judgeTurn, type Verdict } from "../../../games/four-throws/review/verdicts";
import { type Turn, turnScore } from "../../../games/four-throws/rules";
import { playedTurns } from "../../../games/four-throws/saves/turns";
import coach from "../../../games/four-throws/text/en/coach";
import game from "../../../games/four-throws/text/en/game";
import type { Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { currentStreak, dailyDays } from "../../../lib/streak";
import picture from "../../../text/en/picture";
import words from "../../../text/en/verdict";
import { formatDay, formatNumber } from "../../../text/format";
import { icons } from "../../../ui/Icon";
import type { DayResult } from "../../../ui/picture/dayResult";
import { ShareDay } from "../../../ui/picture/ShareDay";

/** Three squares to a row, so that nobody takes them for the four dice. */
const ROWS: Record<Verdict, string> = {
  best: "🟩🟩🟩",
  good: "🟩🟩⬜",
  inaccuracy: "🟨⬜⬜",
  blunder: "🟥⬜⬜",
};

const TOKENS = {
  best: { mark: icons.check, tone: "good" },
  good: { mark: icons.check, tone: "fair" },
  inaccuracy: { mark: "M12 5v9M12 19h.01", tone: "poor" },
  blunder: { mark: icons.close, tone: "bad" },
} as const;

/** The score, and a verdict on each choice. A die, a hold or a throw's luck would spoil the day. */
export function shareText(daily: string, day: Day, turn: Turn): string {
  return [
    `Dicehall · ${daily} · ${formatDay(day, { dateStyle: "medium" })}`,
    ...judgeTurn(turn).map(({ verdict }) => `${ROWS[verdict]} ${coach.verdicts[verdict]}`),
    words.boast(turnScore(turn)),
  ].join("\n");
}

/** The same facts for the picture, and the streak. */
function pictureOf(daily: string, day: Day, turn: Turn, streak: number): DayResult {
  return {
    name: `four-throws-${day}`,
    eyebrow: `${game.name} · ${daily}`,
    date: formatDay(day, { dateStyle: "long" }),
    score: formatNumber(turnScore(turn)),
    unit: picture.points,
    tokens: judgeTurn(turn).map(({ verdict }) => ({
      ...TOKENS[verdict],
      label: coach.verdicts[verdict],
    })),
    streak: streak > 1 ? words.streak(streak) : undefined,
  };
}

interface Props {
  daily: string;
  day: Day;
  turn: Turn;
  path: string;
  kind?: "primary" | "plain";
}

export function ShareScore({ daily, day, turn, path, kind }: Props) {
  const streak = currentStreak(dailyDays(useStore(playedTurns)), day);
  const result = pictureOf(daily, day, turn, streak);
  return (
    <ShareDay
      kind={kind}
      text={`${shareText(daily, day, turn)}\n${location.origin}${path}`}
      result={result}
    />
  );
}
