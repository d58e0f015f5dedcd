import { formatAccuracy } from "../../../../text/accuracy";
import { BackButton } from "../../../../ui/BackButton";
import { Button } from "../../../../ui/Button";
import { ShareButton } from "../../../../ui/Share";
import { accuracyOfTurns } from "../../history/accuracy";
import { latestRoll, type Turn, turnScore } from "../../rules";
import words from "../../text/en/review";
import { HeldDice } from "../../view/TurnLog";
import { type Ledger, ledgerOf, verdictsOf } from "../ledger";
import { reviewLink } from "../link";
import { gradeDice, gradePlay } from "../verdicts";
import { formatPoints } from "../wording";
import { CasualHindsight } from "./BestLine";
import { LedgerChart } from "./LedgerChart";
import { ThrowCard } from "./ThrowCard";
import "./Review.css";

/** A finished turn, split into luck and decisions. */
export function Review({ turn }: { turn: Turn }) {
  const ledger = ledgerOf(turn);
  const link = location.origin + reviewLink(turn);
  return (
    <div class="page turn-review">
      <header>
        <BackButton />
        <hgroup>
          <p class="eyebrow">{words.eyebrow}</p>
          <h1>{words.heading}</h1>
        </hgroup>
      </header>
      <div class="wood turn-review-summary">
        <div class="felt">
          <HeldDice roll={latestRoll(turn)} />
          <hgroup>
            <h2>{words.accuracy(formatAccuracy(accuracyOfTurns([turn])))}</h2>
            <p>{headline(ledger)}</p>
          </hgroup>
          <Equation ledger={ledger} />
          <LedgerChart ledger={ledger} />
        </div>
      </div>
      <div class="stack">
        {ledger.entries.map((entry, n) => (
          <ThrowCard key={n} number={n + 1} entry={entry} />
        ))}
        <CasualHindsight turn={turn} />
        <p class="muted">{words.method(formatPoints(ledger.par))}</p>
        <div class="actions">
          <Button kind="primary" href="/practice">
            {words.practise}
          </Button>
          <ShareButton text={`${words.shareText(turnScore(turn))}\n${link}`} />
        </div>
        <p class="muted">{words.spoiler}</p>
      </div>
    </div>
  );
}

function headline(ledger: Ledger): string {
  return words.headlines[gradePlay(verdictsOf(ledger))][gradeDice(ledger.luck)];
}

function Equation({ ledger: { score, par, luck, mistakes } }: { ledger: Ledger }) {
  const { terms } = words;
  return (
    <p class="turn-equation">
      <Term kind="score" figure={String(score / 100)} name={terms.score} />
      {" = "}
      <Term kind="par" figure={formatPoints(par)} name={terms.par} />
      {luck < 0 ? " − " : " + "}
      <Term
        kind="luck"
        figure={formatPoints(Math.abs(luck))}
        name={luck < 0 ? terms.badLuck : terms.goodLuck}
      />
      {" − "}
      <Term kind="mistake" figure={formatPoints(mistakes)} name={terms.mistakes} />
    </p>
  );
}

function Term({ kind, figure, name }: { kind: string; figure: string; name: string }) {
  return (
    <span data-term={kind}>
      <b>{figure}</b> <small>{name}</small>
    </span>
  );
}
