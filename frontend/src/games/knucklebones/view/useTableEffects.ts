import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { finishAnimations, paced } from "../../../ui/motion";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { type BySeat, countOf, type Face, type Game, scores, toMove } from "../rules";
import words from "../text/en/table";
import { type Change, changeBetween, traysKey } from "./change";
import { LANDS_MS, playDrop } from "./choreography";

interface Seen {
  readonly game: Game;
  readonly die: Face | null;
  /** The drop that led here, if the table saw it happen. */
  readonly change: Change | null;
  /** Counts the rolls seen. A die that was there from the start just lies in its cup. */
  readonly tosses: number;
}

/** Works out what has happened since the table was last shown, then plays it and tells it. */
export function useTableEffects(
  board: RefObject<HTMLElement | null>,
  game: Game,
  die: Face | null,
  names: BySeat<string>,
  quiet: boolean,
): Seen {
  const seen = useRef<Seen>({ game, die, change: null, tosses: 0 });
  const before = seen.current;
  const moved = traysKey(before.game.trays) !== traysKey(game.trays);
  const rolled = die !== null && (moved || die !== before.die);
  // A knock-out that is taken back looks just like one made by the other side.
  const onward = game.moves.length >= before.game.moves.length;
  const dropped = moved && onward ? changeBetween(before.game.trays, game.trays) : null;
  const change = moved ? dropped : before.change;
  seen.current = { game, die, change, tosses: before.tosses + Number(rolled && !quiet) };
  // What is still moving belongs to the last state, and would spoil the new one's measurements.
  if (moved) finishAnimations(board.current);

  useLayoutEffect(() => {
    if (dropped && board.current) playDrop(board.current, dropped);
    if (quiet || !(dropped || rolled)) return;
    const said: string[] = [];
    if (dropped) {
      const removed = countOf(dropped.faced, dropped.die);
      const [first, second] = scores(game);
      said.push(words.said.dropped(names[dropped.seat], dropped.die, dropped.column + 1));
      if (removed) said.push(words.said.knockedOut(removed));
      said.push(words.said.score(names[0], first, names[1], second));
      setTimeout(() => play(removed ? "knockOut" : "drop"), paced(LANDS_MS));
    } else play("roll");
    if (rolled) said.push(words.said.rolled(names[toMove(game)], die));
    announce(said.join(" "));
  });

  return seen.current;
}
