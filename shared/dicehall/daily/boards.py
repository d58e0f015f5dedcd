"""The day's board and the seven-day board, as a player sees them."""

from dicehall.core.days import Day
from dicehall.core.errors import Refusal
from dicehall.daily import scorecards
from dicehall.daily.records import Scorecard
from dicehall.daily.views import BoardSummary, BoardTop, OwnRow, OwnRows
from dicehall.leaderboards.ranking import (
    Standing,
    check_published,
    page_and_histogram,
    row_tag,
    standing_at,
)
from dicehall.services.hall import Hall
from dicehall.store.boards import Board

SUMMARY_ROWS = 10


def summary(hall: Hall, day: Day) -> BoardSummary:
    """The top and the histogram of both boards, from which a page works out its own ranks."""
    return BoardSummary(daily=_top(hall, Board("daily", day)), week=_top(hall, Board("week", day)))


def own_rows(card: Scorecard, day: Day) -> OwnRows | None:
    if card.withdrawn or day not in card.scores:
        return None
    daily, week = (
        OwnRow(score=card.total_on(board) or 0, tag=row_tag(board, card.key))
        for board in (Board("daily", day), Board("week", day))
    )
    return OwnRows(daily=daily, week=week)


def standing(hall: Hall, board: Board, player_id: str) -> Standing:
    check_published(hall, board)
    card = scorecards.read(hall, player_id)
    score = card.total_on(board)
    if score is None or card.withdrawn:
        raise Refusal("not_found", "You are not on this board. Finish a ranked daily to join it.")
    return standing_at(hall, board, player_id, score)


def _top(hall: Hall, board: Board) -> BoardTop:
    check_published(hall, board)
    first, histogram = page_and_histogram(hall, board, SUMMARY_ROWS, None)
    return BoardTop(**dict(first), counts=sorted(histogram.items()))
