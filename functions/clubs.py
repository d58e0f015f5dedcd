"""Clubs and their invitations."""

from dicehall.backends.aws.handlers import api_handler

handler = api_handler("clubs")
