import { useState } from "preact/hooks";
import { Button } from "../../../../ui/Button";
import { Confirm, Dialog } from "../../../../ui/Dialog";
import { changeTable } from "../../saves/table";
import words from "../../text/en/table";
import type { Heading } from "../../view/TableFrame";
import type { Standing, TableGame } from "./game";
import { ScoreSheet, type SheetProps } from "./ScoreSheet";
import { Seats } from "./Seats";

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
export function callOf(game: TableGame, standing: Standing): string {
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
