import { useLayoutEffect, useRef, useState } from "preact/hooks";
import voices from "../../text/en/talk";
import type { Rung } from "../computer/ladder";
import type { Sitting } from "../useSitting";
import { chooseLine, occasionOf } from "./remark";
import { Speech } from "./Speech";

/** Remarks on the drops that it sees made, and so never on one from before a reload. */
export function Remarks({ rung, sitting }: { rung: Rung; sitting: Sitting }) {
  const { saved, series, game, history } = sitting;
  const [line, setLine] = useState<string>();
  const seen = useRef(saved.moves);
  const said = useRef<string[]>([]);

  useLayoutEffect(() => {
    // The end of a match is for the parting line.
    const parting = !series.current && series.bestOf > 1;
    const occasion = seen.current !== saved.moves && !parting && occasionOf(game, history);
    seen.current = saved.moves;
    const next = occasion && chooseLine(voices[rung][occasion], said.current, Math.random());
    if (next) said.current.push(next);
    // A line outlasts the reply to its drop, unless a knock-out may have made it untrue.
    const latest = history.at(-1);
    if (next || !latest || latest.removed || !series.current) setLine(next || undefined);
  }, [saved.moves, saved.seen]);

  return line ? <Speech key={said.current.length} rung={rung} line={line} /> : null;
}
