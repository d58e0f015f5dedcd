"""The day's and the seven-day boards."""

from typing import Annotated, get_args

from fastapi import Response
from pydantic import BeforeValidator

from dicehall.accounts.visit import Visit
from dicehall.core.errors import Refusal
from dicehall.daily import boards
from dicehall.daily.scorecards import Span
from dicehall.daily.views import BoardSummary
from dicehall.leaderboards import ranking
from dicehall.leaderboards.access import PageSize, board_reader, open_boards
from dicehall.leaderboards.ranking import BoardPage, Spread, Standing
from dicehall.store.boards import Board
from dicehall.web.routing import Cursor, DayInPath, new_router, share

CROWD = 1000
CROWD_CACHE_SECONDS = 30

router = new_router("Boards")


def _known_span(name: str) -> str:
    if name not in get_args(Span):
        raise Refusal("not_found", "The boards are `daily` and `week`.")
    return name


SpanInPath = Annotated[Span, BeforeValidator(_known_span)]


@router.get("/boards/summary/{day}")
def read_summary(visit: Visit, day: DayInPath, response: Response) -> BoardSummary:
    # Among a few players a missing one shows, and reading afresh costs next to nothing.
    public = open_boards(visit, response, 0)
    summary = boards.summary(visit.hall, day)
    if public and summary.daily.players >= CROWD:
        share(response, CROWD_CACHE_SECONDS)
    return summary


@router.get("/boards/{span}/{day}")
def read_board(
    visit: Visit,
    span: SpanInPath,
    day: DayInPath,
    response: Response,
    limit: PageSize = ranking.DEFAULT_PAGE,
    cursor: Cursor = None,
) -> BoardPage:
    open_boards(visit, response)
    return ranking.page(visit.hall, Board(span, day), limit, cursor)


@router.get("/boards/{span}/{day}/me")
def read_standing(visit: Visit, span: SpanInPath, day: DayInPath) -> Standing:
    return boards.standing(visit.hall, Board(span, day), board_reader(visit).key)


@router.get("/boards/{span}/{day}/spread")
def read_spread(visit: Visit, span: SpanInPath, day: DayInPath, response: Response) -> Spread:
    open_boards(visit, response)
    return ranking.spread(visit.hall, Board(span, day))
