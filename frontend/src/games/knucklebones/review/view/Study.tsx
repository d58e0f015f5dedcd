import "../../view/advice.css";
import "./Study.css";
import type { ComponentChildren } from "preact";
import common from "../../../../text/en/common";
import { formatPercent } from "../../../../text/format";
import { Button } from "../../../../ui/Button";
import { icons } from "../../../../ui/Icon";
import { State } from "../../../../ui/State";
import type { ColumnValues } from "../../oracle/search";
import words from "../../text/en/review";

interface Props {
  header: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** A board with notes: under it on a phone, and scrolling beside it on a wide screen. */
export function Study({ header, board, children }: Props) {
  return (
    <div class="study immersive">
      <header>{header}</header>
      <div class="study-board">{board}</div>
      <div class="study-notes">{children}</div>
    </div>
  );
}

/** Brings the board, and the notes that follow it, back into view. */
export function showBoard(): void {
  const board = document.querySelector(".study-board");
  if (!board) return;
  if (getComputedStyle(board).position === "sticky") {
    document.querySelector(".kb-comment")?.scrollIntoView({ block: "nearest" });
  } else {
    scrollBy(0, board.getBoundingClientRect().top - 4);
  }
}

/** Each column's chance, for the table to show. */
export function chanceLabels(chances: ColumnValues): (string | null)[] {
  return chances.map((chance) => (chance === null ? null : formatPercent(chance, 1)));
}

export function NoOracle({ heading, retry }: { heading: "h1" | "h2"; retry: () => void }) {
  return (
    <State heading={heading} icon={icons.warning} {...words.noOracle}>
      <Button kind="primary" onClick={retry}>
        {common.retry}
      </Button>
    </State>
  );
}
