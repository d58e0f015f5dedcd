"""Parties, apart from matches so that neither's routes lengthen the other's cold start."""

from dicehall.backends.aws.handlers import api_handler
from functions import started

handler = started(api_handler("parties"))
