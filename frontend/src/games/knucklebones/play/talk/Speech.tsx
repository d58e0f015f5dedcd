import "./Speech.css";
import { useEffect, useState } from "preact/hooks";
import { OpponentName } from "../../view/OpponentName";
import type { Rung } from "../computer/ladder";

/** Reading takes as long at any speed of play. */
const SHOWN_MS = 4500;

/** A line in a bubble on the speaker's plate. It is not announced: the live region is the game's. */
export function Speech({ rung, line }: { rung: Rung; line: string }) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return over ? null : (
    <div class="speech">
      <p>{line}</p>
      <OpponentName rung={rung} />
    </div>
  );
}
