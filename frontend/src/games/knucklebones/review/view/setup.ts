import { useState } from "preact/hooks";
import { notify } from "../../../../ui/notices";
import {
  type ColumnIndex,
  EMPTY_TRAY,
  type Face,
  makePosition,
  type Position,
  withColumn,
} from "../../rules";
import { type PositionFault, parsePosition, positionFault, type Side } from "../../rules/notation";
import words from "../../text/en/analysis";
import { readAnalysisLink } from "../readLink";

/** What a press on a column does: add a die of that face, or take the outermost away. */
export type Brush = Face | "eraser";

export const BLANK: Position = { mine: EMPTY_TRAY, theirs: EMPTY_TRAY, die: 1 };

export function paint(position: Position, side: Side, at: ColumnIndex, brush: Brush): Position {
  const column = position[side][at];
  const painted = brush === "eraser" ? column.slice(0, -1) : [...column, brush];
  return { ...position, [side]: withColumn(position[side], at, painted) };
}

interface Setup {
  /** The last possible position. */
  readonly position: Position;
  readonly text: string;
  /** Why the text is not that position. */
  readonly fault?: string;
  /** While it is being typed, a fault is not yet an error. */
  readonly typing?: boolean;
}

function read(text: string, fallback: Position): Setup {
  const parsed = parsePosition(text);
  return parsed.ok
    ? { position: parsed.position, text }
    : { position: fallback, text, fault: explain(parsed.fault) };
}

/** The board and its text, kept in step. */
export function useSetup(fragment: string) {
  const [setup, setSetup] = useState(() => {
    const linked = read(readAnalysisLink(fragment) || makePosition(BLANK), BLANK);
    // On a phone, the text and its error are below the fold.
    if (linked.fault) notify(linked.fault);
    return linked;
  });
  return {
    ...setup,
    type: (text: string) => setSetup({ ...read(text, setup.position), typing: true }),
    check: () => setSetup({ ...setup, typing: false }),
    change(position: Position): void {
      const fault = positionFault(position);
      if (fault) notify(explain(fault));
      else setSetup({ position, text: makePosition(position) });
    },
  };
}

function explain(fault: PositionFault): string {
  switch (fault.kind) {
    case "shape":
      return words.faults.shape;
    case "face":
    case "die":
      return words.faults[fault.kind](fault.found);
    case "overfull":
      return words.faults.overfull(fault.side, fault.column + 1);
    case "shared-face":
      return words.faults.sharedFace(fault.face, fault.column + 1);
    case "finished":
      return words.faults.finished(fault.side);
  }
}
