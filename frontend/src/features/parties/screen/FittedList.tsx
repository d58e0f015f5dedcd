import "./FittedList.css";
import type { ComponentChild, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bestGrid, type Size } from "./grid";

interface Props {
  label: string;
  /** What one item needs, in em. */
  tile: Size;
  /** How many times that size a few items may grow. */
  largest: number;
  class: string;
  list?: RefObject<HTMLUListElement | null>;
  children: ComponentChild[];
}

/** Fills its box with items of one size, and sets their font size so that all are in view. */
export function FittedList({ label, tile, largest, list, children, ...props }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const count = children.length;
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    function arrange(): void {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const room = { width: element.clientWidth / em, height: element.clientHeight / em };
      for (const [name, value] of Object.entries({
        ...tile,
        ...bestGrid(count, tile, room, largest),
      })) {
        element.style.setProperty(`--fit-${name}`, String(value));
      }
    }
    arrange();
    const observer = new ResizeObserver(arrange);
    observer.observe(element);
    return () => observer.disconnect();
  }, [count, tile, largest]);

  return (
    <div ref={box} class="tv-fitted">
      <ul ref={list} class={props.class} aria-label={label}>
        {children}
      </ul>
    </div>
  );
}
