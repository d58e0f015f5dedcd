"""Who may read a board, and for how long its pages are cached."""

from typing import Annotated

from fastapi import Query, Response

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.accounts.visit import Visit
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
    """The caller, who in a company's hall must have an account."""
    player = visit.player()
    if visit.hall.policy.email_domains:
        require(player, "an account", to="see this hall's boards")
    return player
