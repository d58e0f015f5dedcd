"""Signing in, the site's own routes, and the refusal of any unknown API path."""

from dicehall.backends.aws.handlers import api_handler
from functions import started

handler = started(api_handler("auth"))
