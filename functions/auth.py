"""Signing in, the site's own routes, and the refusal of any unknown API path."""

from dicehall.accounts import routes as auth
from dicehall.backends.aws.handlers import api_handler
from dicehall.site import routes as site

handler = api_handler(auth.router, site.router)
