import { randomFace } from "../../../../lib/dice";
import { Button } from "../../../../ui/Button";
import { useKeys } from "../../../../ui/keys";
import { announce } from "../../../../ui/notices";
import { bank, type Hold, startTurn, type Turn, throwAgain } from "../../rules";
import { changeTable } from "../../saves/table";
import words from "../../text/en/table";
import { ReviewButton } from "../../view/ReviewButton";
import { TurnTable } from "../../view/TurnTable";
import {
  passedOn,
  standingOf,
  type TableGame,
  turnInPlay,
  withoutLastTurn,
  withTurn,
} from "./game";
import { headingOf, nameOf, turnPrompt } from "./heading";
import { TableResult } from "./Result";
import { ScoreSheet } from "./ScoreSheet";
import { UndoButton } from "./UndoButton";
import { undo } from "./undo";

/** The table game with dice on the screen. A finished turn stays in view until it is passed on. */
export function ScreenTurns({ game }: { game: TableGame }) {
  const standing = standingOf(game);
  const last = game.turns.at(-1);
  const finished = last?.finished && !last.passed ? last : null;
  const turn = finished ?? turnInPlay(game);
  const stage = finished ? standingOf(withoutLastTurn(game)) : standing;
  const tieBreak = stage.tieBreaks.length > 0;

  function move(next: Turn): void {
    changeTable(game, withTurn(game, next));
  }

  function roll(hold: Hold): void {
    if (tieBreak) move(bank(startTurn(randomFace)));
    else move(turn ? throwAgain(turn, hold, randomFace) : startTurn(randomFace));
  }

  function pass(): void {
    changeTable(game, passedOn(game));
    if (!standing.over) announce(turnPrompt(game, standing));
  }

  useKeys({ n: finished ? pass : undefined });
  if (stage.over) return <TableResult game={game} standing={standing} />;
  return (
    <TurnTable
      {...headingOf(game, standing, stage)}
      about={words.about}
      aside={<ScoreSheet game={game} standing={standing} seat={stage.seat} />}
      turn={turn}
      oneThrow={tieBreak}
      note={() => !turn && turnPrompt(game, standing)}
      onRoll={roll}
      onBank={() => turn && move(bank(turn))}
    >
      <Button kind="primary" shortcut="N" onClick={pass}>
        <span class="clipped">
          {standing.over ? words.toResult : words.next(nameOf(game, standing))}
        </span>
      </Button>
      {finished && !tieBreak && <ReviewButton turn={finished} />}
      {undo(game) && <UndoButton game={game} iconOnly />}
    </TurnTable>
  );
}
