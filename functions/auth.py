"""Signing in, the site's own routes, and the refusal of any unknown API path."""

from dicehall.backends.aws.handlers import api_handler

handler = api_handler("auth")
