"""How many matches a player may open."""

from dicehall.core.days import HOUR
from dicehall.services.rate_limits import RateLimit


def match_limits(player_id: str) -> list[RateLimit]:
    return [RateLimit(f"matches:{player_id}", 60, HOUR, "new matches")]
