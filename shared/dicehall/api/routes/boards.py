"""The day's and the seven-day boards."""

from typing import Annotated

from fastapi import Query, Response

from dicehall.api.routing import new_router
from dicehall.api.visit import Cursor, DayInPath, Visit, share
from dicehall.play import boards
from dicehall.play.board_views import BoardSummary
from dicehall.play.refusal import Refusal
from dicehall.play.views import BoardPage, Spread, Standing
from dicehall.storage.accounts import Player
from dicehall.storage.boards import Board, Span

CACHE_SECONDS = 2
CROWD = 1000
CROWD_CACHE_SECONDS = 30
PageSize = Annotated[int, Query(ge=1, le=boards.LARGEST_PAGE)]

router = new_router("Boards")


def open_boards(visit: Visit, response: Response, seconds: int = CACHE_SECONDS) -> bool:
    """Says whether they are public. A company's are for its accounts, and no cache keeps them."""
    if visit.hall.policy.email_domains:
        _reader(visit)
        return False
    share(response, seconds)
    return True


def _reader(visit: Visit) -> Player:
    player = visit.player()
    if player.guest and visit.hall.policy.email_domains:
        raise Refusal("account_needed", "Sign in with your email to see this hall's boards.")
    return player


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
    span: Span,
    day: DayInPath,
    response: Response,
    limit: PageSize = boards.DEFAULT_PAGE,
    cursor: Cursor = None,
) -> BoardPage:
    open_boards(visit, response)
    return boards.page(visit.hall, Board(span, day), limit, cursor)


@router.get("/boards/{span}/{day}/me")
def read_standing(visit: Visit, span: Span, day: DayInPath) -> Standing:
    return boards.standing(visit.hall, Board(span, day), _reader(visit).key)


@router.get("/boards/{span}/{day}/spread")
def read_spread(visit: Visit, span: Span, day: DayInPath, response: Response) -> Spread:
    open_boards(visit, response)
    return boards.spread(visit.hall, Board(span, day))
