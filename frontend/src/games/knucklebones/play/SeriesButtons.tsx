import type { ComponentChildren } from "preact";
import common from "../../../text/en/common";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import words from "../text/en/game";
import { TUTORIAL_LINK } from "./link";

interface Props {
  /** What beginning again is called. Before the first drop, the tutorial is offered in its place. */
  restart: string | null;
  onHint?: () => void;
  /** Present when the opponent could not be loaded. */
  onRetry?: () => void;
  onRestart?: () => void;
  /** The way to somewhere else. */
  children: ComponentChildren;
}

/** The buttons by the board while a game is in play. */
export function SeriesButtons({ restart, onHint, onRetry, onRestart, children }: Props) {
  return (
    <>
      {onRetry ? (
        <Button kind="primary" onClick={onRetry}>
          {common.retry}
        </Button>
      ) : (
        <Button icon={icons.hint} shortcut="H" disabled={!onHint} onClick={onHint}>
          {words.hint}
        </Button>
      )}
      {restart ? (
        <Button shortcut="N" disabled={!onRestart} onClick={onRestart}>
          {restart}
        </Button>
      ) : (
        <Button href={TUTORIAL_LINK}>{words.learn}</Button>
      )}
      {children}
    </>
  );
}
