"""Matches, and the queue that pairs strangers."""

from dicehall.backends.aws.handlers import api_handler
from functions import started

handler = started(api_handler("matches"))
