import { usePlayer } from "../../../account/player";
import { api } from "../../../net/api";
import { BoardForAccounts, FIRST_PAGE, needsAccount, usePages } from "../../../net/boards";
import { ProblemState } from "../../../net/ProblemState";
import { useGet } from "../../../net/useGet";
import boards from "../../../text/en/boards";
import words from "../../../text/en/rating";
import { Button } from "../../../ui/Button";
import { icons } from "../../../ui/Icon";
import { Leaderboard, rowsWithOwn } from "../../../ui/Leaderboard";
import { Loading, State } from "../../../ui/State";
import { useMyRating } from "./useMyRating";

const ROUTE = "GET /boards/rating";

export function RatingBoard() {
  const first = useGet(ROUTE, { query: FIRST_PAGE });
  const board = usePages(first, (query) => api(ROUTE, { query }));
  const player = usePlayer();
  const own = useMyRating().data?.standing;

  if (needsAccount(board.problem)) return <BoardForAccounts />;
  if (board.problem) {
    const { problem, retry } = board;
    return <ProblemState heading="h3" title={boards.failed} problem={problem} onRetry={retry} />;
  }
  if (!board.data) return <Loading />;

  const mine = own && player ? { ...own, nickname: player.nickname, avatar: player.avatar } : null;
  const entries = board.pages.flatMap((page) => page.entries);
  const rows = rowsWithOwn(entries, !board.more, mine);
  if (rows.length === 0) return <State icon={icons.compete} heading="h3" {...words.board.empty} />;
  return (
    <>
      <Leaderboard
        caption={words.board.caption(Math.max(board.data.players, own?.players ?? 0))}
        figure={words.mine.rating}
        format={String}
        rows={rows}
      />
      {board.more && (
        <Button disabled={board.loadingMore} onClick={board.more}>
          {boards.more}
        </Button>
      )}
    </>
  );
}
