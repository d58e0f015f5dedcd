"""Ids and hashes."""

import hmac
import re
import secrets
from hashlib import sha256
from typing import Annotated

from pydantic import Field

ID_PATTERN = "[A-Za-z0-9]{17}"
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"


def new_id() -> str:
    """101 random bits. Letters and digits only, so that no chat app trims the end of a link."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(17))


def is_id(text: str) -> bool:
    return re.fullmatch(ID_PATTERN, text) is not None


def keyed_digest(secret: bytes, text: str) -> str:
    """Hashes guessable text, so that a copy of the store alone cannot confirm a guess."""
    return hmac.new(secret, text.encode(), sha256).hexdigest()


def digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def id_for(player_id: str, request_id: str | None) -> str:
    """The id of what a request creates: the same for each repeat, and never someone else's."""
    return new_id() if request_id is None else digest(f"{player_id}/{request_id}")[:17]


RequestId = Annotated[str, Field(pattern="^[A-Za-z0-9_-]+$", max_length=64)]
