import { useEffect, useState } from "preact/hooks";
import { useSoloTurn } from "../../games/four-throws/play/useSoloTurn";
import { casualSeed } from "../../games/four-throws/rules/dailySeeds";
import { soloTurns } from "../../games/four-throws/saves/solo";
import { recordedTurn } from "../../games/four-throws/saves/turns";
import game from "../../games/four-throws/text/en/game";
import words from "../../games/four-throws/text/en/solo";
import { TurnTable } from "../../games/four-throws/view/TurnTable";
import { useFetchedAhead } from "../../games/four-throws/view/useFetchedAhead";
import { addDays, type Day, dayAt } from "../../lib/days";
import { recall, remember } from "../../lib/historyState";
import { spentGoes } from "../../lib/saves/spent";
import { useStore } from "../../lib/store";
import common from "../../text/en/common";
import dailies from "../../text/en/today";
import { formatDay } from "../../text/format";
import { Button } from "../../ui/Button";
import { useToday } from "../../ui/clock";
import { lazy } from "../../ui/lazy";
import { Today } from "./Today";

const SpentGo = lazy(async () => (await import("../../account/SpentGo")).SpentGo);
const CasualNote = lazy(async () => (await import("./yesterday/CasualNote")).CasualNote);

/** The casual daily, whose dice are those of `casualSeed`. */
export function DayInHand() {
  const spent = useStore(spentGoes);
  const today = useToday();
  const [opened, setOpened] = useState(dayToResume);
  // A turn stays with the day it began on. An untouched table moves on at midnight.
  const day = soloTurns.casual.read()?.day === opened ? opened : today;
  if (day !== opened) setOpened(day);

  function moveOn(): void {
    remember("movedOnTo", today);
    setOpened(today);
  }

  if (spent.includes(`casual:${day}`)) return <SpentGo heading="h1" />;
  return <CasualDaily key={day} day={day} today={today} onNewDay={moveOn} />;
}

/** A page's first date loads the locale data, so it waits until the table has been painted. */
function NameAndDate({ day }: { day: Day }) {
  const [date, setDate] = useState("");
  useEffect(() => setDate(` · ${formatDay(day, { day: "numeric", month: "short" })}`), [day]);
  return game.name + date;
}

function AboutTheHall() {
  return (
    <p class="about-the-hall">
      {dailies.hall} <a href="/knucklebones">{common.nav.knucklebones}</a>.
    </p>
  );
}

/** Yesterday, if its turn was left unfinished and not passed over. Otherwise today. */
function dayToResume(): Day {
  const today = dayAt(Date.now());
  const saved = soloTurns.casual.read();
  const waiting = saved?.day === addDays(today, -1) && !saved.finished;
  return waiting && recall("movedOnTo") !== today ? saved.day : today;
}

function CasualDaily({ day, today, onNewDay }: { day: Day; today: Day; onNewDay: () => void }) {
  const controls = useSoloTurn({ mode: "casual", id: day, day, seed: casualSeed(day) });
  const { turn } = controls;
  const late = day < today;
  const code = useFetchedAhead(() => import("./casualEnding"), turn);
  const ending = turn?.finished ? code?.casualEnding(turn, day, late) : undefined;
  const corner =
    late && !turn?.finished ? (
      <Button onClick={onNewDay}>{words.daily.skip}</Button>
    ) : (
      <Button kind="quiet" href="/rules">
        {game.howToPlay}
      </Button>
    );

  function note() {
    if (turn) return turn.finished ? ending?.note : late && <CasualNote day={day} />;
    const yesterday = addDays(day, -1);
    const played = recordedTurn("casual", yesterday);
    return played ? <CasualNote day={yesterday} played={played} /> : <AboutTheHall />;
  }

  return (
    <TurnTable
      {...controls}
      title={words.daily.heading}
      eyebrow={<NameAndDate day={day} />}
      about={words.daily.about}
      corner={ending?.corner ?? corner}
      note={note}
      before={{
        cards: <Today here="casual" />,
        button: <Button href="/practice">{words.daily.practise}</Button>,
      }}
      next={ending?.next}
    >
      {late && (
        <Button kind="primary" onClick={onNewDay}>
          {game.newDay}
        </Button>
      )}
      {ending?.actions}
    </TurnTable>
  );
}
