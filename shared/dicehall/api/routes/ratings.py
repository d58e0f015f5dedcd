"""The Knucklebones rating, and its board."""

from fastapi import Response

from dicehall.api.routes.boards import PageSize, open_boards
from dicehall.api.routing import new_router
from dicehall.api.visit import Cursor, Visit
from dicehall.play import boards, ratings
from dicehall.play.views import BoardPage, RatingView

router = new_router("Ratings")


@router.get("/me/rating")
def read_my_rating(visit: Visit) -> RatingView:
    return ratings.show(visit.hall, visit.player())


@router.get("/boards/rating")
def read_rating_board(
    visit: Visit, response: Response, limit: PageSize = boards.DEFAULT_PAGE, cursor: Cursor = None
) -> BoardPage:
    open_boards(visit, response)
    return ratings.board_page(visit.hall, limit, cursor)
