import "./GameResult.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatHalves } from "../../../text/format";
import { throwConfetti } from "../../../ui/confetti";
import { animate, paced } from "../../../ui/motion";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import {
  type BySeat,
  type Game,
  isFull,
  leader,
  otherSeat,
  type Seat,
  type Series,
  scores,
} from "../rules";
import words from "../text/en/result";
import { SETTLED_MS } from "./choreography";

const RISE = {
  visibility: ["hidden", "visible"],
  opacity: [0, 1],
  translate: ["0 1.5rem", "0"],
  easing: "ease-out",
};

interface Props {
  /** The finished game. Keep showing it on the table for as long as this panel is up. */
  game: Game;
  /** The series that it belongs to, with its points counted. */
  series?: Pick<Series, "bestOf" | "points" | "current">;
  names: BySeat<string>;
  /** The seat that is addressed as "you". Null for an onlooker, or two players at one device. */
  viewer: Seat | null;
  /** Replaces the heading, as for a resignation. */
  title?: string;
  /** A sentence to add, such as what the win has unlocked. */
  note?: string;
  /** How well the player did, under the scores. */
  verdict?: ComponentChildren;
  /** Buttons. The primary one takes the keyboard's focus. */
  children: ComponentChildren;
}

/** Who is ahead in games, or has won. */
export function standingOf(
  { points, current }: Pick<Series, "points" | "current">,
  names: BySeat<string>,
  viewer: Seat | null,
): string {
  const ahead = leader(points);
  const score = [Math.max(...points), Math.min(...points)].map(formatHalves).join("–");
  const say = current ? words.standing : words.final;
  if (ahead === null) return say.level(score);
  return ahead === viewer ? say.you(score) : say.other(names[ahead], score);
}

/** How a game ended. It rises once the last drop has settled, and covers nothing of the board. */
export function GameResult({ game, series, names, viewer, note, children, ...props }: Props) {
  const panel = useRef<HTMLElement>(null);
  const totals = scores(game);
  const multiGame = series && series.bestOf > 1 ? series : null;
  const decided = multiGame !== null && multiGame.current === null;
  const winner = leader(decided ? multiGame.points : totals);
  const titles = words[decided ? "match" : "game"];
  const title =
    props.title ??
    (winner === null ? titles.drawn : winner === viewer ? titles.won : titles.wonBy(names[winner]));

  const [mine, theirs] = [viewer ?? 0, otherSeat(viewer ?? 0)];
  const [first, second] = viewer === null && winner === 1 ? ([1, 0] as const) : [mine, theirs];
  const details = [
    !game.trays.some(isFull) && !props.title && words.limit,
    viewer === null
      ? words.scored(names[first], totals[first], names[second], totals[second])
      : words.youScored(totals[mine], names[theirs], totals[theirs]),
    multiGame && standingOf(multiGame, names, viewer),
    note,
  ].filter(Boolean);

  useLayoutEffect(() => {
    // Until it is up it takes no input, so a key meant for the game cannot skip the result.
    const focus = () =>
      panel.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    // The board keeps its size while the last die lands, then gives way as the panel comes up.
    const bar = panel.current?.parentElement as HTMLElement;
    const spare = Number.parseFloat(getComputedStyle(bar).minHeight) - bar.offsetHeight;
    const frames = { ...RISE, marginTop: [`${spare}px`, "0"] };
    const rising = animate(panel.current, frames, { duration: 280, delay: SETTLED_MS * 0.7 });
    if (rising) rising.onfinish = focus;
    else focus();
    const happy = winner !== null && (viewer === null || winner === viewer);
    if (happy && !multiGame?.current && !props.title) throwConfetti(SETTLED_MS);
    const timer = setTimeout(() => {
      play(happy ? "win" : winner === null ? "score" : "lose");
      announce(`${title}. ${details.join(" ")}`);
    }, paced(SETTLED_MS));
    return () => clearTimeout(timer);
  }, []);

  return (
    <section ref={panel} class="game-result panel" aria-label={words.label}>
      <div>
        <h2>{title}</h2>
        <p class="game-result-details muted">
          {details.map((sentence) => [<span key={sentence}>{sentence}</span>, " "])}
        </p>
        {props.verdict && <div class="game-result-verdict">{props.verdict}</div>}
      </div>
      <div class="table-actions">{children}</div>
    </section>
  );
}
