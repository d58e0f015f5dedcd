"""The ranked daily, the boards, ratings, the daily puzzles and synced progress."""

from dicehall.backends.aws.handlers import api_handler
from dicehall.daily import board_routes
from dicehall.daily import routes as daily
from dicehall.progress import routes as progress
from dicehall.puzzles import routes as puzzles
from dicehall.ratings import routes as ratings

handler = api_handler(
    daily.router, board_routes.router, puzzles.router, progress.router, ratings.router
)
