import { formatNumber, formatPercent, formatSigned } from "../../../../text/format";
import words from "../../text/en/review";
import { type Review, roundedSplit } from "../review";
import type { Cast } from "./commentary";
import "./Split.css";

interface Row {
  label: string;
  figure: string;
  /** Set on a change of the chance: 1 for a gain, -1 for a loss, and 0 for neither. */
  sign?: number;
}

type Thousandths = ReturnType<typeof roundedSplit>;

/** How the reader's chance became the result. */
function ownRows({ start, luck, mine, theirs, end }: Thousandths): Row[] {
  const chance = (label: string, value: number) => ({
    label,
    figure: formatPercent(value / 1000, value % 10 ? 1 : 0),
  });
  const change = (label: string, value: number) => ({
    label,
    figure: formatSigned(value / 10, 1),
    sign: Math.sign(value),
  });
  return [
    chance(words.split.start, start),
    change(words.split.luck, luck),
    change(words.split.mine, -mine),
    change(words.split.theirs, theirs),
    chance(words.split.end, end),
  ];
}

/** From neither side: what each gave away, and whom the dice favoured. */
function namedRows({ luck, mine, theirs }: Thousandths, { mentions }: Cast): Row[] {
  const size = (value: number) => formatNumber(Math.abs(value) / 10, 1);
  return [
    { label: words.split.costOf(mentions[0]), figure: size(mine), sign: -Math.sign(mine) },
    { label: words.split.costOf(mentions[1]), figure: size(theirs), sign: -Math.sign(theirs) },
    { label: words.split.favoured(mentions[luck < 0 ? 1 : 0]), figure: size(luck), sign: 0 },
  ];
}

/** What the dice did, and what each side gave away. */
export function Split({ review, cast }: { review: Review; cast: Cast }) {
  const rows = (cast.personal ? ownRows : namedRows)(roundedSplit(review), cast);
  return (
    <section class="panel stack" aria-label={words.split.title}>
      <h2>{words.split.title}</h2>
      <dl class="kb-split">
        {rows.map(({ label, figure, sign }, at) => (
          <div key={at} data-sign={sign}>
            <dt>{label}</dt>
            <dd>
              <b>{figure}</b> {sign !== undefined && <small>{words.split.unit}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
