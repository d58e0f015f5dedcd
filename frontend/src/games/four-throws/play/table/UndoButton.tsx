import { Button } from "../../../../ui/Button";
import { notify } from "../../../../ui/notices";
import { latestRoll } from "../../rules";
import { changeTable } from "../../saves/table";
import words from "../../text/en/table";
import { standingOf, type TableGame } from "./game";
import { nameOf } from "./heading";
import { undo } from "./undo";

const ARROW = "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11H9";

export function UndoButton({ game, iconOnly }: { game: TableGame; iconOnly?: boolean }) {
  const before = undo(game);
  const last = game.turns.at(-1);

  function takeBack(): void {
    if (!before || !last) return;
    changeTable(game, before);
    if (game.dice === "screen") return;
    notify(words.undone(nameOf(game, standingOf(before)), latestRoll(last).join(" ")));
  }

  return (
    <Button
      icon={ARROW}
      label={iconOnly ? words.undo : undefined}
      disabled={!before}
      onClick={takeBack}
    >
      {!iconOnly && words.undo}
    </Button>
  );
}
