import { useState } from "preact/hooks";
import { Button } from "../../../../ui/Button";
import { CountUp } from "../../../../ui/CountUp";
import { Confirm, Dialog } from "../../../../ui/Dialog";
import { changeTable } from "../../saves/table";
import words from "../../text/en/table";
import type { Heading } from "../../view/TableFrame";
import type { Round, Seat, Standing, TableGame } from "./game";
import { ScoreSheet, type SheetProps } from "./ScoreSheet";
import "./Seats.css";

/** Says whose turn it is in `stage`, over the scores of `standing`, which may be a turn ahead. */
export function headingOf(game: TableGame, standing: Standing, stage = standing): Heading {
  const sheet = { game, standing, seat: stage.seat };
  const totals = { seats: [...game.names.keys()], scores: standing.totals };
  const line = standing.tieBreaks[stage.tieBreaks.length - 1] ?? totals;
  return {
    title: nameOf(game, stage),
    eyebrow: stage.tieBreaks.length
      ? words.tieBreak(stage.tieBreaks.length)
      : words.round(stage.rounds.length, game.rounds),
    corner: <SheetButton {...sheet} />,
    banner: <Seats names={game.names} current={stage.seat} {...line} />,
  };
}

export function nameOf({ names }: TableGame, { seat }: Standing): string {
  return names[seat] as string;
}

/** What the table should be told before the next turn. */
export function turnPrompt(game: TableGame, standing: Standing): string {
  const tieBreak = standing.tieBreaks.at(-1);
  return tieBreak?.scores.length === 0
    ? words.tied(tieBreak.seats.map((seat) => game.names[seat] as string))
    : words.toPlay(nameOf(game, standing));
}

function SheetButton(sheet: SheetProps) {
  const [open, setOpen] = useState<"sheet" | "ending" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen("sheet")}>
        {words.sheet.short}
      </Button>
      {open === "sheet" && (
        <Dialog title={words.sheet.title} onClose={close}>
          <ScoreSheet {...sheet} />
          <Button onClick={() => setOpen("ending")}>{words.end.action}</Button>
        </Dialog>
      )}
      {open === "ending" && (
        <Confirm
          danger
          title={words.end.title}
          action={words.end.action}
          onClose={close}
          onConfirm={() => changeTable(sheet.game, { ...sheet.game, turns: null })}
        >
          {words.end.text}
        </Confirm>
      )}
    </>
  );
}

interface Props extends Round {
  names: readonly string[];
  current: Seat;
}

/** The score sheet in one line, for screens with no room for more. */
function Seats({ names, seats, scores, current }: Props) {
  // Cut short, the names given to the nameless would all read "Pla…".
  const shown = (seat: Seat) =>
    seats.length > 4 && names[seat] === words.setup.player(seat + 1)
      ? words.sheet.shortPlayer(seat + 1)
      : (names[seat] as string);
  return (
    <ol class="table-seats immersive" aria-label={words.sheet.short}>
      {seats.map((seat, n) => (
        <li key={seat} translate={false} aria-current={seat === current || undefined}>
          <Name name={shown(seat)} among={seats.map(shown)} />{" "}
          <b>{scores[n] === undefined ? "…" : <CountUp value={scores[n]} />}</b>
        </li>
      ))}
    </ol>
  );
}

function Name({ name, among }: { name: string; among: readonly string[] }) {
  const shared = sharedStart(name, among);
  if (!shared)
    return (
      <span>
        <span>{name}</span>
      </span>
    );
  return (
    <span role="img" aria-label={name}>
      <span class="shared">{shared}</span>
      <span>{name.slice(shared.length)}</span>
    </span>
  );
}

/** How a name begins, if three or more Latin letters of that are another player's too. */
function sharedStart(name: string, names: readonly string[]): string {
  let start = /^[\p{Script=Latin}\d .'-]*/u.exec(name)?.[0] ?? "";
  const isShared = () => names.some((other) => other !== name && other.startsWith(start));
  while (!isShared() && start) start = start.slice(0, -1);
  return start.length < 3 ? "" : start;
}
