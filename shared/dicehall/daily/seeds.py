"""How the host's signature for a day becomes the seed of its ranked dice."""

from datetime import date
from hashlib import sha256

from dicehall.core.dice_stream import Seed


def daily_message(day: date) -> str:
    """What the host signs to deal a ranked daily."""
    return f"dicehall/daily/v1/{day}"


def daily_seed(signature: bytes) -> Seed:
    return sha256(signature).digest()
