"""Clubs and their invitations."""

from dicehall.api.routes import clubs
from dicehall.aws.handlers import api_handler

__all__ = ["handler"]

handler = api_handler(clubs.router)
