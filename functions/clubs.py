"""Clubs and their invitations."""

from dicehall.backends.aws.handlers import api_handler
from dicehall.clubs import routes as clubs

handler = api_handler(clubs.router)
