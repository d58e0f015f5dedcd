"""The day's and the seven-day boards."""

from typing import Annotated

from fastapi import Query, Response

from dicehall.api.routing import new_router
from dicehall.api.visit import Cursor, DayInPath, Visit, share
from dicehall.play import boards
from dicehall.play.board_views import BoardSummary
from dicehall.play.views import BoardPage, Spread, Standing
from dicehall.storage.boards import Board, Span

__all__ = ["read_board", "read_spread", "read_standing", "read_summary"]

CACHE_SECONDS = 2
CROWD = 1000
CROWD_CACHE_SECONDS = 30
PageSize = Annotated[int, Query(ge=1, le=boards.LARGEST_PAGE)]

router = new_router("Boards")


@router.get("/boards/summary/{day}")
def read_summary(visit: Visit, day: DayInPath, response: Response) -> BoardSummary:
    summary = boards.summary(visit.hall, day)
    # Among a few players a missing one shows, and reading afresh costs next to nothing.
    share(response, CROWD_CACHE_SECONDS if summary.daily.players >= CROWD else 0)
    return summary


@router.get("/boards/{span}/{day}")
def read_board(
    visit: Visit,
    span: Span,
    day: DayInPath,
    response: Response,
    limit: PageSize = boards.DEFAULT_PAGE,
    cursor: Cursor = None,
) -> BoardPage:
    share(response, CACHE_SECONDS)
    return boards.page(visit.hall, Board(span, day), limit, cursor)


@router.get("/boards/{span}/{day}/me")
def read_standing(visit: Visit, span: Span, day: DayInPath) -> Standing:
    return boards.standing(visit.hall, Board(span, day), visit.player().key)


@router.get("/boards/{span}/{day}/spread")
def read_spread(visit: Visit, span: Span, day: DayInPath, response: Response) -> Spread:
    share(response, CACHE_SECONDS)
    return boards.spread(visit.hall, Board(span, day))
