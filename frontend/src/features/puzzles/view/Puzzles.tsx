import "./Puzzles.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SpentGo } from "../../../account/SpentGo";
import { type Day, dayAt } from "../../../lib/days";
import { prerendering } from "../../../lib/prerendering";
import { owner } from "../../../lib/saves/owner";
import { spentGoes } from "../../../lib/saves/spent";
import { useStore } from "../../../lib/store";
import common from "../../../text/en/common";
import words from "../../../text/en/puzzles";
import { formatDay } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { useToday } from "../../../ui/clock";
import { useFocusRescue } from "../../../ui/focus";
import { icons } from "../../../ui/Icon";
import { Loading, State } from "../../../ui/State";
import { answer, dayInHand, useColumns } from "../answers";
import { puzzlesLink, readFragment } from "../link";
import { grade } from "../puzzle";
import { FIRST_DAY, PUZZLES_A_DAY } from "../puzzlesOfTheDay";
import { sendWaiting } from "../sending";
import { usePuzzles } from "../usePuzzles";
import { Days } from "./Days";
import { Ending } from "./Ending";
import { PuzzleTable } from "./PuzzleTable";
import { PuzzleTokens } from "./Results";

interface Props {
  /** The address's fragment. The day is chosen once, so midnight changes nothing on the screen. */
  hash: string;
  /** Leads to the day's other games, at the end. */
  others: ComponentChildren;
}

export function Puzzles({ hash, others }: Props) {
  const today = useToday();
  const [asked] = useState(() => readFragment(hash));
  const [day] = useState(() => asked.day ?? dayInHand(dayAt(Date.now())));
  const [choosing, setChoosing] = useState(false);
  const whose = useStore(owner);
  const spent = useStore(spentGoes).includes(`puzzles:${day}`);
  const exists = !asked.day || day === today || (day >= FIRST_DAY && day < today);

  const header = (progress?: ComponentChildren) => (
    <header>
      <h1>
        {words.heading} <small>{!prerendering && nameOf(day, today)}</small>
      </h1>
      {progress}
      <Button
        kind="quiet"
        icon={icons.daily}
        label={words.days}
        onClick={() => setChoosing(true)}
      />
    </header>
  );

  return (
    <div class="screen puzzle-screen">
      {spent ? (
        <div class="puzzles">
          {header()}
          <SpentGo />
        </div>
      ) : exists ? (
        <OneDay
          key={whose}
          day={day}
          today={today}
          place={asked.place}
          header={header}
          others={others}
          onChooseDay={() => setChoosing(true)}
        />
      ) : (
        <div class="puzzles">
          {header()}
          <State icon={icons.lock} {...(day > today ? words.notYet : words.tooOld)}>
            <Button kind="primary" href={puzzlesLink(today)}>
              {words.toToday}
            </Button>
          </State>
        </div>
      )}
      {choosing && <Days today={today} shown={day} onClose={() => setChoosing(false)} />}
    </div>
  );
}

function nameOf(day: Day, today: Day): string {
  const sameYear = day.slice(0, 4) === today.slice(0, 4);
  return formatDay(day, sameYear ? undefined : { dateStyle: "medium" });
}

interface DayProps extends Pick<Props, "others"> {
  day: Day;
  today: Day;
  /** The puzzle that the address asks for. One that is not reached yet stays hidden. */
  place?: number;
  header: (progress?: ComponentChildren) => ComponentChildren;
  onChooseDay: () => void;
}

function OneDay({ day, today, header, others, onChooseDay, ...asked }: DayProps) {
  const { puzzles, failed, retry } = usePuzzles(day);
  const columns = useColumns(day);
  const [wanted, setWanted] = useState(Math.min(asked.place ?? PUZZLES_A_DAY, columns.length));
  const place = Math.min(wanted, columns.length);
  const [justEnded, setJustEnded] = useState(false);
  useFocusRescue(String(place));

  /** The address follows, so that a reload or Back returns to this day, and to a reopened puzzle. */
  function keepInAddress(reopened?: number): void {
    history.replaceState(null, "", puzzlesLink(day, reopened));
  }

  if (!puzzles) {
    return (
      <div class={classes("puzzles", !failed && "immersive")}>
        {header()}
        {failed ? (
          <State icon={icons.warning} {...(navigator.onLine ? words.failed : words.offline)}>
            <Button kind="primary" onClick={retry}>
              {common.retry}
            </Button>
            {day !== today && <Button href={puzzlesLink(today)}>{words.toToday}</Button>}
          </State>
        ) : (
          <Loading />
        )}
      </div>
    );
  }

  const results = grade(puzzles, columns);
  const puzzle = puzzles[place];
  const finished = columns.length === PUZZLES_A_DAY;
  return (
    <div class={classes("puzzles", puzzle && "immersive")} data-playing={puzzle && ""}>
      {header(puzzle && <PuzzleTokens results={results} place={place} />)}
      {puzzle ? (
        <PuzzleTable
          key={place}
          day={day}
          today={today}
          place={place}
          puzzle={puzzle}
          picked={columns[place]}
          next={finished ? words.toResult : words.next}
          onPick={(column) => {
            if (day < today && !location.hash) keepInAddress();
            if (!answer(day, puzzles, place, column) || place < PUZZLES_A_DAY - 1) return;
            setJustEnded(true);
            void sendWaiting();
          }}
          onNext={() => {
            // Else a reload would go back to the puzzle that the address names.
            if (readFragment(location.hash).place !== undefined) keepInAddress();
            setWanted(columns.length);
          }}
        />
      ) : (
        <Ending
          day={day}
          today={today}
          results={results}
          celebrate={justEnded}
          others={others}
          onChooseDay={onChooseDay}
          onOpen={(opened) => {
            setJustEnded(false);
            setWanted(opened);
            keepInAddress(opened);
          }}
        />
      )}
    </div>
  );
}
