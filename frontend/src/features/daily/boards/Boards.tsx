import { useLayoutEffect } from "preact/hooks";
import { addDays, type Day, isDay } from "../../../lib/days";
import { BoardForAccounts, needsAccount } from "../../../net/boards";
import { ProblemState } from "../../../net/ProblemState";
import { isTransient } from "../../../net/problems";
import type { Player } from "../../../net/types";
import words from "../../../text/en/boards";
import { formatDay } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { DayStepper } from "../../../ui/DayStepper";
import { icons } from "../../../ui/Icon";
import { Leaderboard, REFRESH, rowsWithOwn } from "../../../ui/Leaderboard";
import { Loading, State } from "../../../ui/State";
import { useInAddress } from "../../../ui/useInAddress";
import {
  BOARD_KINDS,
  type BoardKind,
  noteOwnRow,
  refreshBoards,
  useBoard,
  useOwnRank,
  useSummary,
  withLatestName,
} from "./useBoard";
import "./Boards.css";

const DAYS_KEPT = 35;

/** The day that the player has stepped to, if its boards are still kept. */
export function useChosenDay(today: Day) {
  const first = addDays(today, -DAYS_KEPT);
  return useInAddress("day", (day) => isDay(day) && day >= first && day <= today);
}

interface Props {
  day: Day;
  today: Day;
  player: Player | null;
  onDay: (day: Day) => void;
}

export function Boards({ day, today, player, onDay }: Props) {
  const [week, setSpan] = useInAddress("span", (span) => span === "week");
  const kind = week ? "week" : "daily";
  if (needsAccount(useSummary(day).problem)) {
    return (
      <section id="boards" class="panel stack" aria-label={words.title}>
        <h2>{words.title}</h2>
        <BoardForAccounts />
      </section>
    );
  }
  return (
    <section id="boards" class="boards panel stack" aria-label={words.title}>
      <header>
        <h2>{words.title}</h2>
        <Button
          kind="quiet"
          icon={REFRESH}
          label={words.refresh}
          onClick={() => refreshBoards(player)}
        />
      </header>
      <div class="boards-controls">
        <Choice
          bare
          label={words.span}
          options={BOARD_KINDS}
          name={(option) => words.kinds[option]}
          value={kind}
          onChange={(span) => setSpan(span === "week" ? span : null)}
        />
        <DayStepper
          day={day}
          today={today}
          first={addDays(today, -DAYS_KEPT)}
          last={today}
          onChange={onDay}
        />
      </div>
      <Board key={kind + day} kind={kind} day={day} today={today} player={player} />
    </section>
  );
}

function Board({ kind, day, today, player }: Omit<Props, "onDay"> & { kind: BoardKind }) {
  const board = useBoard(kind, day);
  const own = useOwnRank(kind, day);
  useLayoutEffect(() => {
    if (own.data && player) noteOwnRow(own.data.tag, player);
  }, [own.data, player]);

  if (board.problem?.code === "not_found") {
    return <State icon={icons.daily} heading="h3" {...words.expired} />;
  }
  if (board.problem) {
    const { problem, retry } = board;
    return <ProblemState heading="h3" title={words.failed} problem={problem} onRetry={retry} />;
  }
  if (!board.data) return <Loading />;

  const mine =
    own.data && player ? { ...own.data, nickname: player.nickname, avatar: player.avatar } : null;
  const rows = rowsWithOwn(board.entries.map(withLatestName), !board.more, mine);
  if (rows.length === 0) {
    const empty = day === today ? words.emptyToday : words.emptyBefore;
    return <State icon={icons.compete} heading="h3" {...empty} />;
  }

  const players = Math.max(board.data.players, own.data?.players ?? 0);
  const [from, to] = [formatDay(addDays(day, -6)), formatDay(day)];
  return (
    <>
      <Leaderboard
        caption={kind === "week" ? words.ofWeek(players, from, to) : words.ofDay(players, to)}
        figure={kind === "week" ? words.total : words.score}
        rows={rows}
      />
      {own.problem && isTransient(own.problem) && <p class="error">{words.ownFailed}</p>}
      {board.more && (
        <Button disabled={board.loadingMore} onClick={board.more}>
          {words.more}
        </Button>
      )}
    </>
  );
}
