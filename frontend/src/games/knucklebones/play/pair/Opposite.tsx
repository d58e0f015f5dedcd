import "./Opposite.css";
import { classes } from "../../../../ui/classes";
import { leader, scores } from "../../rules";
import result from "../../text/en/result";
import { namesAgainst } from "../narration";
import type { OppositeProps } from "../SeriesScreen";
import type { Sitting } from "../useSitting";

/** The status or the result again, for the player across the device. Their end turns with it. */
export function Opposite({ sitting, status, begun }: OppositeProps) {
  return (
    <p class={classes("opposite", begun && "begun")} aria-hidden="true">
      {sitting.resting ? <Ending {...sitting} /> : status}
    </p>
  );
}

function Ending({ saved, series, game }: Sitting) {
  const names = namesAgainst("local", saved.names);
  const winner = leader(series.current ? scores(game) : series.points);
  const titles = result[series.current ? "game" : "match"];
  return <b>{winner === null ? titles.drawn : titles.wonBy(names[winner])}</b>;
}
