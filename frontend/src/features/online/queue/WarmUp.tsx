import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DropLog } from "../../../games/knucklebones/play/DropLog";
import { historyOf, moodOf } from "../../../games/knucklebones/play/narration";
import { useOpponent } from "../../../games/knucklebones/play/useOpponent";
import {
  type ColumnIndex,
  isOver,
  newGame,
  play,
  positionOf,
  toMove,
} from "../../../games/knucklebones/rules";
import { opponentPlayer } from "../../../games/knucklebones/view/opponentPlayer";
import { Table } from "../../../games/knucklebones/view/Table";
import { TableScreen } from "../../../games/knucklebones/view/TableScreen";
import { randomFace } from "../../../lib/dice";
import type { Player } from "../../../net/types";
import common from "../../../text/en/common";
import words from "../../../text/en/queue";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";

const OPPONENT = "apprentice";

const opening = () => ({ game: newGame(0), die: randomFace() });

interface Props {
  player: Player;
  /** How the search is going. */
  status: ComponentChildren;
  /** The search's buttons. */
  children: ComponentChildren;
}

/** A game against one of the six while the search goes on. It is not saved, and counts for nothing. */
export function WarmUp({ player, status, children }: Props) {
  const { warmUp } = words;
  const [{ game, die }, setPlay] = useState(opening);
  const over = isOver(game);
  const myTurn = !over && toMove(game) === 0;
  const history = historyOf(game);
  const opponent = opponentPlayer(OPPONENT, moodOf(game, history.at(-1)));
  const names = [warmUp.you, opponent.name] as const;

  const onDrop = (column: ColumnIndex) =>
    setPlay({ game: play(game, { die, column }), die: randomFace() });
  const { aim, retry } = useOpponent(
    over || myTurn
      ? null
      : {
          key: `${game.moves.length} ${die}`,
          question: { opponent: OPPONENT, position: positionOf(game, die) },
          onDrop,
        },
  );

  const face = <Avatar nickname={player.nickname} avatar={player.avatar} />;
  return (
    <>
      <h1 class="unseen">{words.looking}</h1>
      <TableScreen
        table={
          <Table
            game={game}
            die={die}
            players={[{ name: names[0], face }, opponent]}
            onDrop={myTurn ? onDrop : undefined}
            marked={aim}
          />
        }
        status={
          <>
            <b>{over ? warmUp.over : warmUp.label(names[1])}</b>
            {status}
          </>
        }
        actions={
          <>
            {(over || retry) && (
              <Button kind="primary" onClick={retry ?? (() => setPlay(opening()))}>
                {retry ? common.retry : warmUp.again}
              </Button>
            )}
            {children}
          </>
        }
        left={
          <>
            <h2>{words.title}</h2>
            <p class="muted">{words.terms}</p>
            <p class="muted">{warmUp.about}</p>
          </>
        }
        right={<DropLog history={history} names={names} />}
      />
    </>
  );
}
