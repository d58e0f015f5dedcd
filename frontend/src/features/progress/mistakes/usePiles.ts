import { useMemo } from "preact/hooks";
import { pastTurns } from "../../../games/four-throws/history/turns";
import { playedTurns } from "../../../games/four-throws/saves/turns";
import { judgementOf, useJudging } from "../../../games/knucklebones/history/judging";
import { ownGames, usePastSeries } from "../../../games/knucklebones/history/series";
import { useStore } from "../../../lib/store";
import { useFirstOpenDay } from "../../../net/dayClosing";
import { useToday } from "../../../ui/clock";
import { retries } from "../records/saves";
import { dropMistakes, GAMES_SEARCHED, holdMistakes, type Mistake } from "./mistakes";
import { type Pile, pileOf } from "./schedule";

function usePile<M extends Mistake>(mistakes: readonly M[]): Pile<M> {
  const [answers, today] = [useStore(retries), useToday()];
  return useMemo(
    () => pileOf(mistakes, Object.values(answers), Date.now()),
    [mistakes, answers, today],
  );
}

/** The pile is undefined while the games are judged. */
export function useDropPile() {
  const series = usePastSeries();
  const games = useMemo(() => ownGames(series, undefined, GAMES_SEARCHED), [series]);
  const { ready, ...judging } = useJudging(games);
  const done = ready === games.length;
  const mistakes = useMemo(
    () =>
      done ? games.flatMap((game) => dropMistakes(judgementOf(game)?.mistakes ?? [], game.at)) : [],
    [games, done],
  );
  const pile = usePile(mistakes);
  return { ...judging, pile: done ? pile : undefined };
}

export function useHoldPile() {
  const [turns, firstOpenDay] = [useStore(playedTurns), useFirstOpenDay()];
  const mistakes = useMemo(
    () =>
      pastTurns(turns)
        .slice(0, GAMES_SEARCHED)
        .flatMap((turn) => holdMistakes(turn, firstOpenDay)),
    [turns, firstOpenDay],
  );
  return usePile(mistakes);
}
