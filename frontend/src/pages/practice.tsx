import { useLayoutEffect, useState } from "preact/hooks";
import { advisedHold, CoachNote } from "../games/four-throws/learn/CoachNote";
import { useSoloTurn } from "../games/four-throws/play/useSoloTurn";
import { coaching, soloTurns } from "../games/four-throws/saves/solo";
import coach from "../games/four-throws/text/en/coach";
import words from "../games/four-throws/text/en/solo";
import { ReviewButton } from "../games/four-throws/view/ReviewButton";
import { TurnTable } from "../games/four-throws/view/TurnTable";
import { dayAt } from "../lib/days";
import { bytesToHex, hexToBytes } from "../lib/hex";
import { recall, remember } from "../lib/historyState";
import { owner } from "../lib/saves/owner";
import { useStore } from "../lib/store";
import type { Meta } from "../shell/Frame";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { useKeys } from "../ui/keys";

export const meta = (): Meta => words.practice;

const newSeed = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));

export default function Practice() {
  const whose = useStore(owner);
  return <PracticeTurn key={whose} note={`seed of ${whose}`} />;
}

/** `note` names the seed in the tab's history, where the next person must not find it. */
function PracticeTurn({ note }: { note: string }) {
  const saved = useStore(soloTurns.practice);
  const [own, setOwn] = useState(() => recall<string>(note) ?? newSeed());
  useLayoutEffect(() => remember(note, own), [own]);
  // An unfinished turn comes first, be it from before a reload or from another tab.
  const seed = saved && !saved.finished ? saved.id : own;
  if (seed !== own) setOwn(seed);
  const coached = useStore(coaching);
  const controls = useSoloTurn({
    mode: "practice",
    id: seed,
    day: dayAt(Date.now()),
    seed: hexToBytes(seed),
    coached,
  });
  const { turn } = controls;
  const playAgain = () => setOwn(newSeed());
  useKeys({ n: turn?.finished ? playAgain : undefined });
  return (
    <TurnTable
      {...controls}
      title={words.practice.heading}
      about={words.practice.about}
      corner={
        <Switch label={coach.name} on={coached} onChange={(on) => coaching.update(() => on)} />
      }
      advise={(held) => (coached ? advisedHold(turn, held) : [])}
      note={(held) => coached && <CoachNote turn={turn} held={held} />}
    >
      <Button kind="primary" shortcut="N" onClick={playAgain}>
        {words.practice.again}
      </Button>
      {turn && <ReviewButton turn={turn} />}
    </TurnTable>
  );
}
