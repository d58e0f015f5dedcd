import { AfterPlay } from "../../features/clubs/view/ClubLinks";
import { Today } from "../../features/daily/Today";
import { usePuzzlesSolved } from "../../features/puzzles";
import { Puzzles } from "../../features/puzzles/view/Puzzles";
import { useSending } from "../../features/puzzles/view/SendingNote";
import type { Meta } from "../../shell/Frame";
import words from "../../text/en/puzzles";
import { useToday } from "../../ui/clock";
import { useArrival } from "../../ui/useHash";

export const meta = (): Meta => ({ ...words, card: "puzzles" });

export default function PuzzlesPage() {
  const { hash, count } = useArrival();
  return <Puzzles key={count} hash={hash} others={<Afterwards />} />;
}

function Afterwards() {
  const today = useToday();
  const finished = usePuzzlesSolved(today) !== null;
  const waiting = useSending(today) === "waiting";
  return (
    <>
      {finished && !waiting && <AfterPlay game="puzzles" day={today} />}
      <Today here="puzzles" />
    </>
  );
}
