"""Matches, and the queue that pairs strangers."""

from dicehall.backends.aws.handlers import api_handler
from dicehall.matches import routes as matches
from dicehall.queue import routes as queue

handler = api_handler(matches.router, queue.router)
