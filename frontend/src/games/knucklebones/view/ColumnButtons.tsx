import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys, useShortcuts } from "../../../ui/keys";
import { COLUMNS, type ColumnIndex, dropEffect, openColumns, type Position } from "../rules";
import words from "../text/en/table";

interface Props {
  side: "near" | "far";
  /** Null between turns. The buttons stay, so that the keyboard's focus does. */
  position: Position | null;
  selected: ColumnIndex | null;
  marked: ColumnIndex | null;
  onSelect: (column: ColumnIndex | null) => void;
  onDrop: (column: ColumnIndex) => void;
}

/** Three clear buttons laid over the mover's tray, for the mouse, a finger and the keys. */
export function ColumnButtons({ side, position, selected, marked, onSelect, onDrop }: Props) {
  const group = useRef<HTMLDivElement>(null);
  /** A press that began before the turn did must not play a die that the player has not seen. */
  const early = useRef(false);
  const shortcuts = useShortcuts();
  const open = position ? openColumns(position.mine) : [];

  function drop(column: ColumnIndex): void {
    if (open.includes(column)) onDrop(column);
  }

  function moveTo(column: ColumnIndex | undefined): void {
    if (column === undefined) return;
    group.current?.querySelectorAll("button")[column]?.focus();
    onSelect(column);
  }

  function step(by: 1 | -1): void {
    const choices = position ? open : COLUMNS;
    const ahead = by > 0 ? choices : [...choices].reverse();
    const next = ahead.find((column) => selected === null || (column - selected) * by > 0);
    moveTo(next ?? ahead.at(-1));
  }

  const enter = () => (selected !== null && open.includes(selected) ? drop(selected) : step(1));

  useKeys({
    1: () => drop(0),
    2: () => drop(1),
    3: () => drop(2),
    ArrowLeft: () => step(-1),
    ArrowUp: () => step(-1),
    ArrowRight: () => step(1),
    ArrowDown: () => step(1),
    Enter: position ? enter : undefined,
  });

  useLayoutEffect(() => {
    if (marked === null || !position) return;
    if (group.current?.contains(document.activeElement)) moveTo(marked);
    else onSelect(marked);
  }, [marked]);

  // At a shared device, one player's choice must not stand for the next one's.
  useLayoutEffect(() => (marked === null ? onSelect(null) : undefined), [side]);

  const track = (column: ColumnIndex) => (event: PointerEvent) =>
    onSelect(isInside(event) ? column : null);

  return (
    <div ref={group} class={`column-buttons ${side}`}>
      {COLUMNS.map((column) => (
        <button
          key={column}
          type="button"
          aria-label={words.dropIn(
            column + 1,
            position && open.includes(column) ? dropEffect(position, column) : null,
          )}
          aria-disabled={!open.includes(column)}
          aria-keyshortcuts={shortcuts ? String(column + 1) : undefined}
          onFocus={(event) => event.currentTarget.matches(":focus-visible") && onSelect(column)}
          onBlur={() => onSelect(null)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (!event.repeat && position) enter();
          }}
          onPointerDown={() => {
            early.current = !position;
            onSelect(column);
          }}
          onPointerMove={track(column)}
          onPointerLeave={() => onSelect(null)}
          // A long press never becomes a click, so a finger drops as it lifts.
          onPointerUp={(event) => {
            if (event.pointerType === "touch" && isInside(event) && !early.current) drop(column);
          }}
          onTouchEnd={(event) => event.cancelable && event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onClick={(event) => (event.detail === 0 || !early.current) && drop(column)}
        />
      ))}
    </div>
  );
}

/** A finger's events keep going to the button that it pressed, wherever it has slid to. */
function isInside({ currentTarget, clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}
