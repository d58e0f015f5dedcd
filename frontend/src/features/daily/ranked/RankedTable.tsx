import type { ComponentChildren } from "preact";
import { reviewLink } from "../../../games/four-throws/review/link";
import game from "../../../games/four-throws/text/en/game";
import { TurnTable } from "../../../games/four-throws/view/TurnTable";
import type { Day } from "../../../lib/days";
import { serverNow } from "../../../net/clock";
import { closingOf, useFirstOpenDay } from "../../../net/dayClosing";
import { explain, isTransient, type Problem } from "../../../net/problems";
import words from "../../../text/en/compete";
import { formatCountdown, formatDay } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { useNow, useToday } from "../../../ui/clock";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import { useOwnRank } from "../boards/useBoard";
import { NextDaily } from "../ending/Streak";
import { ShareScore } from "../ending/share";
import { TurnSummary } from "../ending/TurnSummary";
import { Today } from "../Today";
import { useRankedYesterday } from "../yesterday/useRankedYesterday";
import type { AttemptState } from "./attempt";
import { NewDay } from "./NextStep";
import { useRankedTurn } from "./useRankedTurn";

interface Props extends AttemptState {
  day: Day;
  /** Where the score puts the player in their clubs. It shows once the server has the score. */
  standings?: ComponentChildren;
  /** Where else to go, until the first throw. */
  cards: ComponentChildren;
}

export function RankedTable({ day, attempt, spentDay, standings, cards }: Props) {
  const { problem, ...controls } = useRankedTurn(day, attempt);
  const { turn } = controls;
  const today = useToday(serverNow);
  const closed = day < useFirstOpenDay();
  const yesterday = useRankedYesterday(today);
  const toBoards = <Button href="#boards">{words.table.seeBoards}</Button>;

  if (closed && turn && !turn.finished) {
    return (
      <State icon={icons.lock} heading="h1" {...words.table.closed}>
        <NewDay />
        {toBoards}
      </State>
    );
  }
  if (!turn && (spentDay === day || problem?.code === "finished")) {
    return (
      <State icon={icons.lock} heading="h1" {...words.table.used}>
        {toBoards}
      </State>
    );
  }

  function note() {
    if (turn?.finished)
      return (
        <TurnSummary turn={turn}>
          <Placing day={day} />
        </TurnSummary>
      );
    if (problem) return <strong role="alert">{explainOnTable(problem)}</strong>;
    if (day < today) return <Deadline day={day} />;
    return !turn && !controls.pending && (yesterday.lead ?? words.table.oneGo);
  }

  const table = (
    <TurnTable
      {...controls}
      title={words.heading}
      eyebrow={`${game.name} · ${formatDay(day, { day: "numeric", month: "short" })}`}
      about={words.table.about}
      corner={
        turn?.finished ? (
          <Button kind="quiet" href={reviewLink(turn)}>
            {game.review}
          </Button>
        ) : (
          <Button kind="quiet" href="#boards">
            {words.table.boards}
          </Button>
        )
      }
      banner={attempt?.finished && standings}
      note={note}
      before={{ cards }}
      next={
        turn?.finished && (
          <Today here="ranked" ranked={day === today ? attempt?.score : undefined} />
        )
      }
    >
      {day < today && <NewDay />}
      <Button kind={day < today ? "plain" : "primary"} href="#boards">
        {day < today ? words.table.boards : words.table.seeBoards}
      </Button>
      {turn && day === today && (
        <ShareScore daily={words.heading} day={day} turn={turn} path="/compete" />
      )}
    </TurnTable>
  );
  return (
    <>
      {table}
      {yesterday.dialog}
    </>
  );
}

function explainOnTable(problem: Problem): string {
  if (problem.code === "stale") return words.table.caughtUp;
  return isTransient(problem) ? `${explain(problem)} ${words.table.kept}` : explain(problem);
}

function Placing({ day }: { day: Day }) {
  const { data } = useOwnRank("daily", day);
  return (
    <>
      <strong role="status">{data ? words.placing(data.rank, data.players) : "\u00a0"}</strong>
      <NextDaily day={day} clock={serverNow} />
    </>
  );
}

function Deadline({ day }: { day: Day }) {
  const left = closingOf(day) - useNow(serverNow);
  return <strong class="count">{words.table.deadline(formatCountdown(left))}</strong>;
}
