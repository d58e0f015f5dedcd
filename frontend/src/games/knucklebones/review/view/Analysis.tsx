import { useState } from "preact/hooks";
import { prerendering } from "../../../../lib/prerendering";
import { formatPercent } from "../../../../text/format";
import { BackButton } from "../../../../ui/BackButton";
import { Button } from "../../../../ui/Button";
import { Choice, type ChoiceProps } from "../../../../ui/Choice";
import { Die } from "../../../../ui/Die";
import { Field } from "../../../../ui/Field";
import { Icon } from "../../../../ui/Icon";
import { ShareButton } from "../../../../ui/Share";
import { bestColumns } from "../../oracle/choice";
import type { ColumnValues } from "../../oracle/search";
import { winChances } from "../../play/computer/client";
import { playOnLink } from "../../play/playOnLink";
import { COLUMNS, FACES, gameFrom, type Position } from "../../rules";
import type { Side } from "../../rules/notation";
import words from "../../text/en/analysis";
import review from "../../text/en/review";
import { Table } from "../../view/Table";
import { analysisLink } from "../link";
import { type Reason, reasonFor, runnerUp } from "../reasons/reason";
import { sentenceFor } from "../reasons/sentence";
import { useAddress, useOracle } from "./hooks";
import { Mark } from "./Mark";
import { chanceLabels, NoOracle, Study } from "./Study";
import { BLANK, type Brush, paint, useSetup } from "./setup";
import "./Analysis.css";

/** Why the best column beats the next, if any is worse. */
function bestReason(position: Position, chances: ColumnValues): Reason | undefined {
  const [best = 0] = bestColumns(chances);
  const next = runnerUp(chances, best);
  return next === null ? undefined : reasonFor(position, best, next);
}

export function Analysis({ fragment }: { fragment: string }) {
  const { position, text, fault, typing, change, type, check } = useSetup(fragment);
  const [brush, setBrush] = useState<Brush>(6);
  const { found, failed, retry } = useOracle(position, winChances);
  const chances = fault ? undefined : found;
  const reason = chances && bestReason(position, chances);
  const link = analysisLink(position);
  useAddress(fault ? null : link);
  const { mine, theirs, die } = position;

  const columnButtons = (side: Side) => (
    <div class={`column-buttons ${side === "mine" ? "near" : "far"}`}>
      {COLUMNS.map((at) => (
        <button
          key={at}
          type="button"
          aria-label={
            brush === "eraser" ? words.remove(side, at + 1) : words.place(brush, side, at + 1)
          }
          onClick={() => change(paint(position, side, at, brush))}
        />
      ))}
    </div>
  );

  return (
    <Study
      header={
        <div class="study-title">
          <BackButton />
          <h1>{words.heading}</h1>
          <ShareButton
            kind="quiet"
            disabled={Boolean(fault)}
            text={prerendering ? link : location.origin + link}
          />
        </div>
      }
      board={
        <Table
          quiet
          game={gameFrom(position)}
          die={die}
          players={[{ name: review.names.you }, { name: review.names.opponent }]}
          best={reason?.better.column}
          pointed={reason?.pointed}
          labels={chances && chanceLabels(chances)}
        >
          {columnButtons("theirs")}
          {columnButtons("mine")}
        </Table>
      }
    >
      <div class="panel stack">
        <DieChoice
          label={words.brush}
          options={[...FACES, "eraser"]}
          value={brush}
          onChange={setBrush}
        />
        <DieChoice
          label={words.hand}
          options={FACES}
          value={die}
          onChange={(face) => change({ ...position, die: face })}
        />
        <div class="actions">
          <Button onClick={() => change({ mine: theirs, theirs: mine, die })}>{words.swap}</Button>
          <Button onClick={() => change({ ...BLANK, die })}>{words.clear}</Button>
        </div>
        <Field
          label={words.notation}
          hint={words.notationHint}
          value={text}
          error={typing ? undefined : fault}
          onInput={type}
          input={{
            autocomplete: "off",
            spellcheck: false,
            onBlur: check,
            onKeyDown: (event) => event.key === "Enter" && check(),
          }}
        />
      </div>
      <section class="panel stack">
        {failed ? (
          <NoOracle heading="h2" retry={retry} />
        ) : (
          <>
            <h2>{words.chances}</h2>
            {fault ? <p>{typing ? fault : words.waiting}</p> : <Chances chances={chances} />}
            <p aria-live="polite" hidden={Boolean(fault)}>
              {reason ? sentenceFor(reason) : chances && words.level}
            </p>
            <small class="muted">{words.note}</small>
          </>
        )}
        {!fault && (
          <Button kind="primary" href={playOnLink(position)}>
            {review.playOn}
          </Button>
        )}
      </section>
    </Study>
  );
}

/** A bar for each column. Until the chances are known, the bars stand empty. */
function Chances({ chances }: { chances?: ColumnValues }) {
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

const ERASER = "M9 19l-5-5 9-9 7 7-7 7zM8 10l7 7M9 19h11";

/** A `Choice` whose options are pictures of dice. */
function DieChoice<Value extends Brush>(props: Omit<ChoiceProps<Value>, "name">) {
  return (
    <Choice
      {...props}
      class="kb-die-choice"
      name={(option) => (option === "eraser" ? words.eraser : String(option))}
      picture={(option: Brush) =>
        option === "eraser" ? <Icon path={ERASER} /> : <Die face={option} />
      }
    />
  );
}
