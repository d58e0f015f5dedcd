import "./Name.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf, type PartyPlayer } from "../party";

/** A player's name on one line. A long one is narrowed to its box, so it keeps its height and its end. */
export function Name({ player }: { player: PartyPlayer }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const text = box.firstElementChild as HTMLElement;
    const observer = new ResizeObserver(() => {
      const narrowing = box.clientWidth / text.offsetWidth;
      text.style.scale = narrowing < 1 ? `${narrowing} 1` : "";
    });
    observer.observe(box);
    observer.observe(text);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={element} class="tv-name" translate={false}>
      <bdi>{nameOf(player)}</bdi>
    </span>
  );
}
