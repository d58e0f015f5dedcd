import type { ComponentChildren } from "preact";
import type { PlayedTurn } from "../../../games/four-throws/saves/turns";
import type { Day } from "../../../lib/days";
import { useStore } from "../../../lib/store";
import { bestStreak, currentStreak } from "../../../lib/streak";
import words from "../../../text/en/stats";
import streaks from "../../../text/en/streaks";
import { formatNumber, formatPercent } from "../../../text/format";
import { Section } from "../../../ui/Article";
import { Button } from "../../../ui/Button";
import { useToday } from "../../../ui/clock";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import { Tiles } from "../../../ui/Tiles";
import { PUZZLES_A_DAY, PUZZLES_PATH, puzzleGoes, streakDays } from "../../puzzles";
import { Calendar, type CalendarProps } from "./Calendar";
import { dailyScores } from "./summary";

/** A panel for the dice and one for the puzzles, each only for someone who plays them. */
export function DailyPanels({ turns }: { turns: readonly PlayedTurn[] }) {
  const today = useToday();
  const scores = dailyScores(turns.filter(({ day }) => day <= today));
  const { counted } = useStore(puzzleGoes);
  const answered = Object.entries(counted).filter(([day]) => day <= today);
  const onTheDay = streakDays(counted);
  const solved = new Map(
    answered.filter(([day]) => onTheDay.has(day)).map(([day, { solved }]) => [day, solved]),
  );

  if (scores.size + answered.length === 0) {
    return (
      <Section title={words.streak.title}>
        <State heading="h3" icon={icons.daily} title={words.streak.empty} text={streaks.none}>
          <Button kind="primary" href="/">
            {words.streak.dice.play}
          </Button>
          <Button href={PUZZLES_PATH}>{words.streak.puzzles.play}</Button>
        </State>
      </Section>
    );
  }
  return (
    <>
      {scores.size > 0 && <Streak daily="dice" results={scores} today={today} path="/" />}
      {answered.length > 0 && (
        <Streak daily="puzzles" results={solved} today={today} path={PUZZLES_PATH}>
          <PuzzleFigures solved={answered.map(([, { solved }]) => solved)} />
        </Streak>
      )}
    </>
  );
}

interface StreakProps extends CalendarProps {
  /** Where today's is played. */
  path: string;
  children?: ComponentChildren;
}

function Streak({ path, children, ...calendar }: StreakProps) {
  const { daily, results, today } = calendar;
  const days = new Set<Day>(results.keys());
  return (
    <Section title={streaks.names[daily]}>
      {days.size > 0 && (
        <>
          <Tiles
            figures={[
              [words.streak.current, streaks.days(currentStreak(days, today))],
              [words.streak.best, streaks.days(bestStreak(days, today))],
            ]}
          />
          <Calendar {...calendar} />
        </>
      )}
      {children}
      <p class="muted stats-note">
        {days.size > 0 && words.streak.days(days.size)} {words.streak[daily].about}
      </p>
      {!days.has(today) && <Button href={path}>{words.streak[daily].play}</Button>}
    </Section>
  );
}

/** `solved` has a count for each day that was answered, on the day or later. */
function PuzzleFigures({ solved }: { solved: readonly number[] }) {
  const total = solved.reduce((sum, count) => sum + count, 0);
  const perfect = solved.filter((count) => count === PUZZLES_A_DAY);
  return (
    <Tiles
      figures={[
        [words.puzzles.solved, formatNumber(total)],
        [words.puzzles.share, formatPercent(total / (solved.length * PUZZLES_A_DAY))],
        [words.puzzles.perfect, formatNumber(perfect.length)],
      ]}
    />
  );
}
