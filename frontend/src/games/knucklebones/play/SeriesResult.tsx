import type { ComponentChildren, ComponentType } from "preact";
import { useStore } from "../../../lib/store";
import { Button } from "../../../ui/Button";
import { useKeys } from "../../../ui/keys";
import { reviewLink } from "../review/link";
import { type Game, leader, otherSeat, type Series } from "../rules";
import { ladderResults } from "../saves/ladderResults";
import type { SavedSeries } from "../saves/series";
import table from "../text/en/game";
import opponents from "../text/en/opponents";
import words from "../text/en/result";
import { GameResult } from "../view/GameResult";
import { unlockedRungs } from "./computer/ladder";
import { RungStars } from "./Ladder";
import { begin, type Mode, putResultAway } from "./modes";
import { namesAgainst } from "./narration";

interface Props {
  mode: Mode;
  saved: SavedSeries;
  series: Series;
  LevelLine?: ComponentType;
  Prizes?: ComponentType<{ match: string }>;
  /** A button to offer once the series is over. */
  children: ComponentChildren;
}

/** The latest game's result, with its review and the way on. */
export function SeriesResult({ mode, saved, series, LevelLine, children }: Props) {
  const { id, rival, first } = saved;
  const game = series.finished.at(-1) as Game;
  const over = !series.current;
  const results = useStore(ladderResults);
  const { [id]: _, ...others } = results;
  const unlocked = unlockedRungs(results)[unlockedRungs(others).length];

  function wayOn(): [label: string, go: () => void] {
    if (!over) return [words.next, () => putResultAway(mode, saved)];
    if (unlocked) return [words.meet(opponents.names[unlocked]), () => begin(mode, unlocked)];
    if (mode.start) return [table.restart.game.action, () => begin(mode, rival)];
    return [words.rematch, () => begin(mode, rival, otherSeat(first))];
  }

  const [label, go] = wayOn();
  useKeys({ n: over ? go : undefined });
  return (
    <GameResult
      game={game}
      series={series}
      names={namesAgainst(rival)}
      viewer={rival === "local" ? null : 0}
      note={unlocked && words.unlocked(opponents.names[unlocked])}
      verdict={
        over &&
        LevelLine &&
        rival !== "local" && (
          <>
            {id in results && leader(series.points) === 0 && (
              <p class="game-result-stars">
                {saved.hinted?.length ? (
                  words.noStars
                ) : (
                  <>
                    {words.stars} <RungStars rung={rival} />
                  </>
                )}
              </p>
            )}
            <LevelLine />
          </>
        )
      }
    >
      <Button href={reviewLink(game, 0, rival, mode.start)}>{words.review}</Button>
      {over && children}
      <Button kind="primary" onClick={go}>
        {label}
      </Button>
    </GameResult>
  );
}
