"""Who may read a board, and for how long its pages are cached."""

from typing import Annotated

from fastapi import Query, Response

from dicehall.accounts.records import Player
from dicehall.accounts.visit import Visit
from dicehall.core.errors import Refusal
from dicehall.leaderboards import ranking
from dicehall.web.routing import share

CACHE_SECONDS = 2
PageSize = Annotated[int, Query(ge=1, le=ranking.LARGEST_PAGE)]


def open_boards(visit: Visit, response: Response, seconds: int = CACHE_SECONDS) -> bool:
    """Says whether they are public. A company's are for its accounts, and no cache keeps them."""
    if visit.hall.policy.email_domains:
        board_reader(visit)
        return False
    share(response, seconds)
    return True


def board_reader(visit: Visit) -> Player:
    player = visit.player()
    if player.guest and visit.hall.policy.email_domains:
        raise Refusal("account_needed", "Sign in with your email to see this hall's boards.")
    return player
