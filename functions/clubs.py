"""Clubs and their invitations."""

from dicehall.api.routes import clubs
from dicehall.aws.handlers import api_handler

handler = api_handler(clubs.router)
