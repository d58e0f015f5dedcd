"""Reading the boards. A rank comes from the histogram, so no read grows with the players."""

import re
from collections import Counter
from collections.abc import Iterable

from dicehall.accounts.records import Player
from dicehall.core.days import KEPT_DAYS, Day, day_at, forgotten_at
from dicehall.core.errors import Refusal
from dicehall.core.ids import ID_PATTERN, digest
from dicehall.daily import scorecards
from dicehall.daily.records import Scorecard
from dicehall.daily.views import BoardSummary, BoardTop, OwnRow, OwnRows
from dicehall.leaderboards.views import BoardPage, Entry, ScoreCount, Spread, Standing
from dicehall.services.hall import Hall
from dicehall.store.boards import Board, Row
from dicehall.store.unreadable import get_readable

DEFAULT_PAGE = 50
LARGEST_PAGE = 100
SUMMARY_ROWS = 10


def page(hall: Hall, board: Board, limit: int, cursor: str | None) -> BoardPage:
    _check_published(hall, board)
    after = _parse_cursor(board, cursor) if cursor else None
    return _page_and_histogram(hall, board, limit, after)[0]


def summary(hall: Hall, day: Day) -> BoardSummary:
    """With `own_rows`, it is all that a page needs to show a player both of their ranks."""
    return BoardSummary(daily=_top(hall, Board("daily", day)), week=_top(hall, Board("week", day)))


def own_rows(card: Scorecard, day: Day) -> OwnRows | None:
    if card.withdrawn or day not in card.scores:
        return None
    daily, week = (
        OwnRow(score=scorecards.total_on(board, card.scores) or 0, tag=_tag(board, card.key))
        for board in (Board("daily", day), Board("week", day))
    )
    return OwnRows(daily=daily, week=week)


def standing(hall: Hall, board: Board, player_id: str) -> Standing:
    _check_published(hall, board)
    card = scorecards.read(hall, player_id)
    score = scorecards.total_on(board, card.scores)
    if score is None or card.withdrawn:
        raise Refusal("not_found", "You are not on this board. Finish a ranked daily to join it.")
    return standing_at(hall, board, player_id, score)


def standing_at(hall: Hall, board: Board, player_id: str, score: int) -> Standing:
    """Of a player who is on the board with this score."""
    histogram = _histogram_with(hall, board, [score])
    return Standing(
        rank=_ranks(histogram)[score],
        score=score,
        players=histogram.total(),
        tag=_tag(board, player_id),
    )


def spread(hall: Hall, board: Board) -> Spread:
    _check_published(hall, board)
    histogram = hall.store.histogram(board)
    counts = [ScoreCount(score=score, players=histogram[score]) for score in sorted(histogram)]
    return Spread(players=histogram.total(), scores=counts)


def _top(hall: Hall, board: Board) -> BoardTop:
    _check_published(hall, board)
    first, histogram = _page_and_histogram(hall, board, SUMMARY_ROWS, None)
    return BoardTop(**dict(first), counts=sorted(histogram.items()))


def _page_and_histogram(
    hall: Hall, board: Board, limit: int, after: Row | None
) -> tuple[BoardPage, Counter[int]]:
    found = hall.store.rows(board, limit=limit + 1, after=after)
    rows = found[:limit]
    players = get_readable(hall.store, Player, [row.player_id for row in rows])
    histogram = _histogram_with(hall, board, [row.score for row in rows])
    ranks = _ranks(histogram)
    shown = BoardPage(
        players=histogram.total(),
        entries=[
            Entry(
                rank=ranks[row.score],
                nickname=players[row.player_id].nickname,
                score=row.score,
                tag=_tag(board, row.player_id),
            )
            for row in rows
            if row.player_id in players  # A deleted account's rows take a moment to go.
        ],
        next=f"{rows[-1].score}-{rows[-1].player_id}" if len(found) > limit else None,
    )
    return shown, histogram


def _tag(board: Board, player_id: str) -> str:
    """An id is too random to be found from its hash, and each board's hash is another."""
    return digest(f"{board.name} {player_id}")[:12]


def _histogram_with(hall: Hall, board: Board, scores: Iterable[int]) -> Counter[int]:
    """The histogram may be a moment older than these scores, and must still hold them."""
    return hall.store.histogram(board) | Counter(scores)


def _ranks(histogram: Counter[int]) -> dict[int, int]:
    ranks, above = {}, 0
    for score in sorted(histogram, reverse=True):
        ranks[score] = above + 1
        above += histogram[score]
    return ranks


def _check_published(hall: Hall, board: Board) -> None:
    now = hall.now()
    if board.day and (board.day > day_at(now) or now >= forgotten_at(board.day)):
        raise Refusal("not_found", f"Boards exist for today and the {KEPT_DAYS} days before.")


def _parse_cursor(board: Board, cursor: str) -> Row:
    parts = re.fullmatch(rf"([0-9]{{1,{board.digits}}})-({ID_PATTERN})", cursor)
    if parts is None:
        raise Refusal("invalid", "The cursor must be the `next` of an earlier page.")
    return Row(int(parts[1]), parts[2])
