import type { ComponentChildren } from "preact";
import { accuracyOfTurns } from "../../../games/four-throws/history/accuracy";
import { bestPlaySpread, shareBeaten } from "../../../games/four-throws/oracle/bestPlayScores";
import { ledgerOf, verdictsOf } from "../../../games/four-throws/review/ledger";
import { gradeDice, gradePlay, isMistake } from "../../../games/four-throws/review/verdicts";
import { formatChange } from "../../../games/four-throws/review/wording";
import { SCORE_RANGE, type Turn, turnScore } from "../../../games/four-throws/rules";
import coach from "../../../games/four-throws/text/en/coach";
import { formatAccuracy } from "../../../text/accuracy";
import words from "../../../text/en/verdict";
import { formatPercent } from "../../../text/format";
import { Icon, icons } from "../../../ui/Icon";
import "./TurnSummary.css";

/** Each verdict has a shape, as well as a colour. */
const MARKS = {
  best: icons.check,
  good: icons.check,
  inaccuracy: "M12 5v9M12 19h.01",
  blunder: icons.close,
};

/** The end of a daily: the holds, the dice, and the score among best play's. It has no hindsight. */
export function TurnSummary({ turn, children }: { turn: Turn; children?: ComponentChildren }) {
  const ledger = ledgerOf(turn);
  const score = turnScore(turn);
  const verdicts = verdictsOf(ledger);
  const play = gradePlay(verdicts);
  return (
    <div class="verdict landed">
      <dl>
        <div>
          <dt class="eyebrow">{words.accuracy}</dt>
          <dd class="verdict-grade">
            {formatAccuracy(accuracyOfTurns([turn]))}{" "}
            <span>
              {verdicts.map((verdict, n) => {
                const label = words.choice(n + 1, coach.verdicts[verdict]);
                return (
                  <i key={n} role="img" aria-label={label} title={label} data-verdict={verdict}>
                    <Icon path={MARKS[verdict]} />
                  </i>
                );
              })}
            </span>
          </dd>
          <dd>
            {play === "loose"
              ? words.mistakes(verdicts.filter(isMistake).length)
              : words.play[play]}
          </dd>
        </div>
        <div>
          <dt class="eyebrow">{words.dice}</dt>
          <dd class="verdict-grade">{words.luck[gradeDice(ledger.luck)]}</dd>
          <dd>{words.worth(formatChange(ledger.luck))}</dd>
        </div>
      </dl>
      <SpreadChart score={score} />
      <p>{standingOf(score)}</p>
      {children && <p class="verdict-foot">{children}</p>}
    </div>
  );
}

/** Where a score stands among best play's. A low one is called low, or it would read as praise. */
export function standingOf(score: number): string {
  const beaten = shareBeaten(score);
  if (beaten < 0.01) return words.lowest(score);
  return (beaten < 0.25 ? words.low : words.standing)(score, formatPercent(beaten));
}

const [LOWEST, HIGHEST] = SCORE_RANGE;
const [STEP, HEIGHT] = [8, 30];

/** How often best play ends on each score, with the player's picked out. A sentence says the same. */
function SpreadChart({ score }: { score: number }) {
  const spread = [...bestPlaySpread()];
  const tallest = Math.max(...spread.map(([, chance]) => chance));
  const x = (at: number) => (at - LOWEST + 1) * STEP;
  const bars = (shown: (at: number) => boolean) =>
    spread
      .filter(([at]) => shown(at))
      .map(([at, chance]) => `M${x(at)} ${HEIGHT}v${-Math.max(1, (chance / tallest) * HEIGHT)}`)
      .join("");
  const ends = [LOWEST, HIGHEST].filter((end) => Math.abs(end - score) > 2);
  return (
    <svg class="spread-chart" viewBox={`0 0 ${x(HIGHEST + 1)} ${HEIGHT + 14}`} aria-hidden="true">
      <path d={bars((at) => at > score)} />
      <path class="beaten" d={bars((at) => at < score)} />
      {ends.map((end) => (
        <text key={end} x={x(end)} y={HEIGHT + 12}>
          {end}
        </text>
      ))}
      <g>
        <path d={bars((at) => at === score)} />
        <path class="pin" d={`M${x(score)} 0V${HEIGHT}`} />
        <text x={x(score)} y={HEIGHT + 12}>
          {score}
        </text>
      </g>
    </svg>
  );
}
