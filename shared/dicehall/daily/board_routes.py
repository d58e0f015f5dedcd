"""The day's and the seven-day boards."""

from typing import Annotated

from fastapi import Query, Response

from dicehall.accounts.records import Player
from dicehall.accounts.visit import Cursor, DayInPath, Visit, share
from dicehall.core.errors import Refusal
from dicehall.daily.views import BoardSummary
from dicehall.leaderboards import ranking
from dicehall.matches.views import BoardPage, Spread, Standing
from dicehall.store.boards import Board, Span
from dicehall.web.routing import new_router

CACHE_SECONDS = 2
CROWD = 1000
CROWD_CACHE_SECONDS = 30
PageSize = Annotated[int, Query(ge=1, le=ranking.LARGEST_PAGE)]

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
    summary = ranking.summary(visit.hall, day)
    if public and summary.daily.players >= CROWD:
        share(response, CROWD_CACHE_SECONDS)
    return summary


@router.get("/boards/{span}/{day}")
def read_board(
    visit: Visit,
    span: Span,
    day: DayInPath,
    response: Response,
    limit: PageSize = ranking.DEFAULT_PAGE,
    cursor: Cursor = None,
) -> BoardPage:
    open_boards(visit, response)
    return ranking.page(visit.hall, Board(span, day), limit, cursor)


@router.get("/boards/{span}/{day}/me")
def read_standing(visit: Visit, span: Span, day: DayInPath) -> Standing:
    return ranking.standing(visit.hall, Board(span, day), _reader(visit).key)


@router.get("/boards/{span}/{day}/spread")
def read_spread(visit: Visit, span: Span, day: DayInPath, response: Response) -> Spread:
    open_boards(visit, response)
    return ranking.spread(visit.hall, Board(span, day))
