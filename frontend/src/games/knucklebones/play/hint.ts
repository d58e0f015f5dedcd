import "../view/advice.css";
import { formatPercent } from "../../../text/format";
import { reasonFor, runnerUp } from "../review/reasons/reason";
import { sentenceFor } from "../review/reasons/sentence";
import { type ColumnIndex, openColumns, type Position } from "../rules";
import words from "../text/en/reasons";
import type { Pointed } from "../view/TrayView";
import { ask } from "./computer/client";
import type { Answer } from "./computer/protocol";

/** How long the Oracle may take to load before the Master's hint is shown in the meantime. */
const ORACLE_WAIT_MS = 300;
/** Chances nearer than this are a toss-up, and a reason would make too much of the gap. */
const CLOSE = 0.005;

export interface Hint {
  readonly column: ColumnIndex;
  /** Why that column, in a sentence. */
  readonly text: string;
  /** The same with the chance, for those who cannot see the labels. */
  readonly spoken: string;
  readonly pointed?: readonly Pointed[];
  /** Each open column's chance of winning, once the Oracle has answered. */
  readonly chances?: readonly (string | null)[];
}

/** Only the Oracle's values are chances. The Master's merely rank the columns. */
export function hintFrom(
  position: Position,
  { column, values }: Answer,
  adviser: "master" | "oracle",
): Hint {
  const chances =
    adviser === "oracle"
      ? values.map((chance) => (chance === null ? null : formatPercent(chance)))
      : undefined;
  const other = runnerUp(values, column);

  function explain(): Pick<Hint, "text" | "pointed"> {
    const open = openColumns(position.mine).map((at) => values[at] ?? 0);
    if (open.length === 1) return { text: words.hint.forced(column + 1) };
    if (other === null || Math.max(...open) - Math.min(...open) < CLOSE) {
      return { text: words.hint.close(column + 1) };
    }
    const reason = reasonFor(position, column, other);
    return { text: sentenceFor(reason), pointed: reason.pointed };
  }

  const { text, pointed } = explain();
  const spoken = chances ? `${text} ${words.hint.chance(chances[column] ?? "")}` : text;
  return { column, text, spoken, pointed, chances };
}

/** Shows the Oracle's hint, and the Master's first or instead if the Oracle is slow or missing. */
export async function advise(position: Position, show: (hint: Hint) => void): Promise<void> {
  const master = await ask({ opponent: "master", position, seed: 0 });
  const showPlain = () => show(hintFrom(position, master, "master"));

  const waiting = setTimeout(showPlain, ORACLE_WAIT_MS);
  const oracle = await ask({ opponent: "oracle", position, seed: 0 }).catch(() => null);
  clearTimeout(waiting);
  if (oracle) show(hintFrom(position, oracle, "oracle"));
  else showPlain();
}
