"""Matches, and the queue that pairs strangers."""

from dicehall.backends.aws.handlers import api_handler

handler = api_handler("matches")
