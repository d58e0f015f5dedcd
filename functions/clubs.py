"""Clubs and their invitations."""

from dicehall.backends.aws.handlers import api_handler
from functions import started

handler = started(api_handler("clubs"))
