import "./Die.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FACES, type Face } from "../lib/dice";
import { classes } from "./classes";
import { animate } from "./motion";

/** How long a tossed die takes to come to rest, at normal speed. */
export const TOSS_MS = 560;

interface Props {
  face: Face;
  /** Gold and blue dice also wear one and two rings, for those who cannot tell by colour. */
  tone?: "ivory" | "gold" | "blue";
  /** Gives the die a body to tumble with. It tumbles whenever this turns to a new value above 0. */
  toss?: number;
  /** Keeps a die with a body turning over, while its face is not yet known. */
  spinning?: boolean;
  class?: string;
}

/** A die, as wide as the CSS variable `--die`. It is decoration: its parent says the number. */
export function Die({ face, tone = "ivory", toss, spinning, ...props }: Props) {
  const cube = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (toss) tumble(cube.current);
  }, [toss]);
  return (
    <span class={classes("die", tone, props.class)} data-face={face} aria-hidden="true">
      <span ref={cube} class={classes("die-cube", spinning && "spinning")}>
        {(toss === undefined ? [face] : sidesOf(face)).map((side, n) => (
          <Side key={n} face={side} />
        ))}
      </span>
    </span>
  );
}

/** Pips fill the corners in opposite pairs, then the sides. An odd one out takes the middle. */
const PIP_PAIRS = ["M73 26h0M27 72h0", "M27 26h0M73 72h0", "M27 49h0M73 49h0"];

export const pipsOf = (face: Face) =>
  PIP_PAIRS.slice(0, Math.floor(face / 2)).join("") + (face % 2 ? "M50 49h0" : "");

function Side({ face }: { face: Face }) {
  const pips = pipsOf(face);
  return (
    <svg class={classes("die-side", face === 1 && "ace")} viewBox="0 0 100 100" aria-hidden="true">
      <path class="glint" d={pips} />
      <path d={pips} />
    </svg>
  );
}

/** The six faces in opposite pairs, starting with the one on top. */
function sidesOf(top: Face): Face[] {
  const others = FACES.filter((face) => face < 4 && face !== top && face !== 7 - top);
  return [top, ...others].flatMap((face) => [face, (7 - face) as Face]);
}

function tumble(cube: HTMLElement | null): void {
  const either = (size: number) => (Math.random() < 0.5 ? -size : size);
  const [x, y, z] = [either(450), either(270), either(40 + Math.random() * 80)];
  const pose = (lift: number, turn: number) =>
    `translateY(${-lift}%) rotateX(${x * turn}deg) rotateY(${y * turn}deg) rotateZ(${z * turn}deg)`;
  const frames = [
    { transform: pose(10, 1), easing: "ease-out" },
    { transform: pose(48, 0.62), easing: "ease-in", offset: 0.26 },
    { transform: pose(0, 0.2), easing: "ease-out", offset: 0.58 },
    { transform: pose(12, 0.06), easing: "ease-in", offset: 0.78 },
    { transform: pose(0, 0) },
  ];
  animate(cube, frames, { duration: TOSS_MS * (0.8 + Math.random() * 0.2) });
}

/** A few small dice in a line of text, read out as their numbers. */
export function DiceRow({ faces, marked }: { faces: readonly Face[]; marked?: readonly number[] }) {
  return (
    <span class="dice-row" role="img" aria-label={faces.join(" ")}>
      {faces.map((face, at) => (
        <Die key={at} face={face} tone={marked?.includes(at) ? "gold" : "ivory"} />
      ))}
    </span>
  );
}
