import "./DropLog.css";
import common from "../../../text/en/common";
import { DiceRow } from "../../../ui/Die";
import type { BySeat, Seat } from "../rules";
import words from "../text/en/game";
import type { PastDrop } from "./narration";

/** More than a tall screen has room for. */
const SHOWN = 16;

interface Props {
  history: PastDrop[];
  names: BySeat<string>;
  near?: Seat;
  /** The rank of a computer opponent, in seat 1. */
  rank?: string;
  watching?: boolean;
}

/** The game's latest drops, newest first, above a reminder of the keys. */
export function DropLog({ history, names, near = 0, rank, watching }: Props) {
  return (
    <>
      <h2 class="eyebrow">{words.log.title}</h2>
      <ol class="drop-log">
        {history
          .map(({ seat, die, column, gained, removed, lost }, at) => (
            <li key={at} data-seat={seat} data-side={seat === near ? "near" : "far"}>
              <DiceRow faces={[die]} />
              <span>
                <b>
                  {names[seat]} {seat === 1 && rank && <span class="rank">{rank}</span>}
                </b>
                <small>
                  {words.log.column(column + 1)}
                  {removed > 0 && (
                    <span class="error"> · {words.log.knockedOut(removed, lost)}</span>
                  )}
                </small>
              </span>
              +{gained}
            </li>
          ))
          .slice(-SHOWN)
          .reverse()}
        {history.length === 0 && <li class="muted">{words.log.empty}</li>}
      </ol>
      {!watching && <p class="drop-log-keys for-keys muted">{words.log.keys}</p>}
      <a class="button" href="/knucklebones/help">
        {common.nav.help}
      </a>
    </>
  );
}
