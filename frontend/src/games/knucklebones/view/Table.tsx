import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Die } from "../../../ui/Die";
import { finishAnimations } from "../../../ui/motion";
import {
  type BySeat,
  type ColumnIndex,
  type Face,
  type Game,
  hasRoom,
  isOver,
  leader,
  otherSeat,
  play,
  positionOf,
  type Seat,
  scores,
  toMove,
} from "../rules";
import words from "../text/en/table";
import { ColumnButtons } from "./ColumnButtons";
import { Plate, type Player } from "./Plate";
import { type Marks, TrayView } from "./TrayView";
import { useTableEffects } from "./useTableEffects";
import "./Table.css";

export interface TableProps extends Marks {
  game: Game;
  /** The die in the mover's hand, if it has been rolled. */
  die: Face | null;
  players: BySeat<Player>;
  /** Whose tray is at the bottom, or on the left. */
  near?: Seat;
  /** The length of the series, for the studs that show its points. */
  bestOf?: number;
  /** Lets whoever is at this device play the mover's die. Without it the table only shows. */
  onDrop?: (column: ColumnIndex) => void;
  /** A drop sent but not yet confirmed. It shows as made, while the next die spins. */
  pending?: ColumnIndex | null;
  /** No sound, tumble or announcement, for stepping through a game. */
  quiet?: boolean;
  /** Laid over the board, in its grid. */
  children?: ComponentChildren;
}

/** The board. It fills the box it is given, and animates each new drop. */
export function Table(props: TableProps) {
  const { players, near = 0, bestOf = 1, onDrop, pending = null, best, mistake } = props;
  const marked = props.marked ?? best ?? null;
  const sent = pending !== null && props.die !== null && { die: props.die, column: pending };
  const game = sent ? play(props.game, sent) : props.game;
  const over = isOver(game);
  const die = sent || over ? null : props.die;
  const mover = toMove(game);
  const position = onDrop && die ? positionOf(game, die) : null;
  const sideOf = (seat: Seat) => (seat === near ? "near" : "far");

  const board = useRef<HTMLDivElement>(null);
  const names = [players[0].name, players[1].name] as const;
  const { change, tosses } = useTableEffects(board, game, die, names, props.quiet ?? false);

  const [selected, setSelected] = useState<ColumnIndex | null>(null);
  const playedFrom = useRef<Seat | null>(null);
  if (position) playedFrom.current = mover;
  const column = (position && selected) ?? marked;
  const aim =
    die && column !== null && hasRoom(game.trays[mover][column])
      ? { seat: mover, column, die, trays: play(game, { die, column }).trays }
      : null;

  const totals = scores(game);
  const lit = over ? leader(totals) : mover;
  return (
    <div class="board-frame">
      <div
        ref={board}
        class="board wood"
        data-turn={over ? "over" : sideOf(mover)}
        onPointerDown={() => finishAnimations(board.current)}
      >
        {[otherSeat(near), near].map((seat) => (
          <div key={seat} class="board-half">
            <Plate
              {...players[seat]}
              seat={seat}
              side={sideOf(seat)}
              total={totals[seat]}
              bestOf={bestOf}
              lit={seat === lit}
            >
              {seat === mover && die && (
                <span role="img" aria-label={words.inHand(names[seat], die)}>
                  <Die face={die} toss={tosses} />
                </span>
              )}
              {seat === mover && sent && !over && <Die face={sent.die} toss={0} spinning />}
            </Plate>
            <TrayView
              seat={seat}
              side={sideOf(seat)}
              name={names[seat]}
              tray={game.trays[seat]}
              aim={aim}
              change={change}
              pointed={props.pointed?.filter(({ tray }) => (tray === "mine") === (seat === mover))}
              {...(seat === mover && !sent && { marked, best, mistake, labels: props.labels })}
            />
          </div>
        ))}
        {playedFrom.current !== null && (
          <ColumnButtons
            side={sideOf(playedFrom.current)}
            position={position}
            selected={selected}
            marked={marked}
            onSelect={setSelected}
            onDrop={(chosen) => onDrop?.(chosen)}
          />
        )}
        {props.children}
      </div>
    </div>
  );
}
