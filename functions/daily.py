"""The ranked daily, the boards, ratings, the daily puzzles and synced progress."""

from dicehall.api.routes import boards, daily, progress, puzzles, ratings
from dicehall.aws.handlers import api_handler

handler = api_handler(daily.router, boards.router, puzzles.router, progress.router, ratings.router)
