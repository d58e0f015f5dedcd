"""The Knucklebones rating, and its board."""

from fastapi import Response

from dicehall.accounts.visit import Visit
from dicehall.leaderboards import ranking
from dicehall.leaderboards.access import PageSize, open_boards
from dicehall.leaderboards.ranking import BoardPage
from dicehall.ratings import ratings
from dicehall.ratings.ratings import RatingView
from dicehall.web.routing import Cursor, new_router

router = new_router("Ratings")


@router.get("/me/rating")
def read_my_rating(visit: Visit) -> RatingView:
    return ratings.show(visit.hall, visit.player())


@router.get("/boards/rating")
def read_rating_board(
    visit: Visit, response: Response, limit: PageSize = ranking.DEFAULT_PAGE, cursor: Cursor = None
) -> BoardPage:
    open_boards(visit, response)
    return ratings.board_page(visit.hall, limit, cursor)
