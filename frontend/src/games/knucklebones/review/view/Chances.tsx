import { formatPercent } from "../../../../text/format";
import { bestColumns } from "../../oracle/choice";
import type { ColumnValues } from "../../oracle/search";
import { COLUMNS } from "../../rules";
import words from "../../text/en/analysis";
import review from "../../text/en/review";
import { Mark } from "./Mark";

/** A bar for each column. Until the chances are known, the bars stand empty. */
export function Chances({ chances }: { chances?: ColumnValues }) {
  const best = chances ? bestColumns(chances) : [];
  return (
    <ul class="kb-chances" aria-live="polite" aria-atomic="true" aria-busy={!chances}>
      {COLUMNS.map((column) => {
        const chance = chances?.[column];
        return (
          <li key={column}>
            <span>{review.list.column(column + 1)}</span>
            <svg aria-hidden="true">
              <rect width={`${100 * (chance ?? 0)}%`} height="100%" />
            </svg>
            <b>
              {chance === undefined ? "…" : chance === null ? words.full : formatPercent(chance, 1)}
            </b>
            {best.includes(column) && <Mark verdict="best" bare />}
          </li>
        );
      })}
    </ul>
  );
}
