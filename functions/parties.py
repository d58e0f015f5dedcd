"""Parties, apart from matches so that neither's routes lengthen the other's cold start."""

from dicehall.backends.aws.handlers import api_handler

handler = api_handler("parties")
