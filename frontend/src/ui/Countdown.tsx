import "./Countdown.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { formatCountdown } from "../text/format";
import { classes } from "./classes";
import { clockIcon } from "./clockIcon";
import { Icon, icons } from "./Icon";
import { announce } from "./notices";
import { play } from "./sound";

const LAST_TICKS = 3;

interface Props {
  seconds: number;
  running: boolean;
  /** The seconds left from which it warns. */
  warnsAt: number;
  /** What it says then, with a sound, if it is the viewer who must hurry. */
  warning?: (seconds: number) => string;
  /** Whose time it is. */
  children: ComponentChildren;
}

/** The time left for a move. */
export function Countdown({ seconds, running, warnsAt, warning, children }: Props) {
  const short = running && seconds <= warnsAt;
  const hurried = short && seconds > 0 && warning !== undefined;

  useEffect(() => {
    if (hurried) announce(warning(seconds));
  }, [hurried]);
  useEffect(() => {
    if (hurried) play("hurry");
  }, [hurried, seconds <= LAST_TICKS && seconds]);

  return (
    <span class={classes("move-countdown", running && "running", short && "short")} role="timer">
      <Icon path={short ? icons.warning : clockIcon} />
      {children}{" "}
      <b class="count" translate={false}>
        {formatCountdown(1000 * seconds)}
      </b>
    </span>
  );
}
