"""Matches, and the queue that pairs strangers."""

from dicehall.api.routes import matches, queue
from dicehall.aws.handlers import api_handler

handler = api_handler(matches.router, queue.router)
