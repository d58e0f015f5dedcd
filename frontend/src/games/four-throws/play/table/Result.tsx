import "./Result.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../../ui/Button";
import { throwConfetti } from "../../../../ui/confetti";
import { Icon, icons } from "../../../../ui/Icon";
import { announce } from "../../../../ui/notices";
import { play } from "../../../../ui/sound";
import { changeTable } from "../../saves/table";
import words from "../../text/en/table";
import type { Standing, TableGame } from "./game";
import { nameOf } from "./heading";
import { ScoreSheet } from "./ScoreSheet";
import { UndoButton } from "./UndoButton";

export function TableResult({ game, standing }: { game: TableGame; standing: Standing }) {
  const page = useRef<HTMLDivElement>(null);
  const { result } = words;
  const wins = result.wins(nameOf(game, standing));
  const total = standing.totals[standing.seat] as number;
  useLayoutEffect(() => {
    page.current?.focus({ preventScroll: true });
    announce(wins);
    play("win");
    throwConfetti();
  }, [wins]);
  return (
    <div ref={page} class="page table-result immersive" tabIndex={-1}>
      <div class="wood">
        <div class="felt">
          <span class="table-cup">
            <Icon path={icons.compete} />
          </span>
          <h1>{wins}</h1>
          <p class="muted">
            {standing.tieBreaks.length ? result.onTieBreak(total) : result.total(total)}
          </p>
        </div>
      </div>
      <div class="panel">
        <ScoreSheet game={game} standing={standing} seat={standing.seat} />
      </div>
      <div class="actions">
        <Button kind="primary" onClick={() => changeTable(game, { ...game, turns: [] })}>
          {result.again}
        </Button>
        <Button onClick={() => changeTable(game, { ...game, turns: null })}>{result.change}</Button>
        {game.dice === "real" && <UndoButton game={game} iconOnly />}
      </div>
    </div>
  );
}
