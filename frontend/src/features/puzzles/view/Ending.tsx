import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { type Day, endOf } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { currentStreak } from "../../../lib/streak";
import picture from "../../../text/en/picture";
import words from "../../../text/en/puzzles";
import { formatCountdown, formatDay } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { useNow } from "../../../ui/clock";
import { throwConfetti } from "../../../ui/confetti";
import { icons } from "../../../ui/Icon";
import { announce } from "../../../ui/notices";
import type { DayResult } from "../../../ui/picture/dayResult";
import { ShareDay } from "../../../ui/picture/ShareDay";
import { play } from "../../../ui/sound";
import { puzzleGoes } from "../goes";
import { PUZZLES_PATH, puzzlesLink } from "../link";
import { streakDays } from "../streak";
import { Results } from "./Results";
import { SendingNote } from "./SendingNote";
import "./Ending.css";

interface Props {
  day: Day;
  today: Day;
  results: readonly boolean[];
  /** The fifth has only just been answered. */
  celebrate: boolean;
  others: ComponentChildren;
  onOpen: (place: number) => void;
  onChooseDay: () => void;
}

export function Ending({ day, today, results, celebrate, others, onOpen, onChooseDay }: Props) {
  const finished = useStore(puzzleGoes).counted;
  const counted = streakDays(finished);
  const streak = counted.has(day) ? currentStreak(counted, day) : 0;
  const solved = results.filter(Boolean).length;
  const score = words.score(solved, results.length);
  const link = location.origin + (day === today ? PUZZLES_PATH : puzzlesLink(day));
  const outside = finished[day] ? words.outsideStreak : words.answeredHere;
  const todayWaits = day !== today && !finished[today];

  useEffect(() => {
    announce(`${score}. ${words.verdicts[solved]}`);
    if (!celebrate || solved < results.length) return;
    play("win");
    throwConfetti();
  }, []);

  return (
    <div class="puzzle-ending">
      <div class="wood">
        <section class="felt">
          <h2>{score}</h2>
          <p>{words.verdicts[solved]}</p>
          <Results results={results} onOpen={onOpen} />
          <p class="puzzle-streak">
            <strong>{streak ? words.streak(streak) : outside}</strong>
            {day === today && <Countdown day={day} />}
          </p>
          <SendingNote day={day} />
        </section>
      </div>
      <div class="stack">
        <div class="actions">
          {todayWaits && (
            <Button kind="primary" href={puzzlesLink(today)}>
              {words.toToday}
            </Button>
          )}
          <ShareDay
            kind={todayWaits ? "plain" : "primary"}
            text={`${shareText(day, results, streak)}\n${link}`}
            result={pictureOf(day, results, streak)}
          />
          <Button onClick={onChooseDay}>{words.days}</Button>
        </div>
        {others}
      </div>
    </div>
  );
}

function Countdown({ day }: { day: Day }) {
  return (
    <span class="muted" translate={false}>
      {words.nextIn(formatCountdown(endOf(day) - useNow()))}
    </span>
  );
}

/** Says which puzzles were solved, and never a column. The marks differ in shape as in colour. */
function shareText(day: Day, results: readonly boolean[], streak: number): string {
  const marks = results.map((solved) => (solved ? "✅" : "❌")).join("");
  const score = `${marks} ${results.filter(Boolean).length}/${results.length}`;
  const heading = words.shareHeading(formatDay(day, { dateStyle: "medium" }));
  return [heading, score, ...(streak > 1 ? [words.streak(streak)] : [])].join("\n");
}

/** The same facts for the picture. */
function pictureOf(day: Day, results: readonly boolean[], streak: number): DayResult {
  return {
    name: `puzzles-${day}`,
    eyebrow: `Knucklebones · ${words.heading}`,
    date: formatDay(day, { dateStyle: "long" }),
    score: `${results.filter(Boolean).length}/${results.length}`,
    unit: picture.solved,
    tokens: results.map((solved, at) => ({
      mark: solved ? icons.check : icons.close,
      tone: solved ? "good" : "bad",
      label: words.difficulty[at] as string,
      spoken: `${words.difficulty[at]} (${solved ? picture.right : picture.wrong})`,
    })),
    streak: streak > 1 ? words.streak(streak) : undefined,
  };
}
