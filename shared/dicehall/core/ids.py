"""Ids and hashes."""

import hmac
import secrets
from hashlib import sha256

from dicehall.services.hall import Hall

ID_PATTERN = "[A-Za-z0-9]{17}"
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"


def new_id() -> str:
    """101 random bits. Letters and digits only, so that no chat app trims the end of a link."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(17))


def digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def keyed_digest(hall: Hall, text: str) -> str:
    """For text that could be guessed, so that a copy of the store alone cannot confirm a guess."""
    return hmac.new(hall.secret(), text.encode(), sha256).hexdigest()
