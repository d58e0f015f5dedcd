"""The ranked daily, the boards, ratings, the daily puzzles and synced progress."""

from dicehall.backends.aws.handlers import api_handler
from functions import started

handler = started(api_handler("daily"))
