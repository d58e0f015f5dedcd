"""How long a match may take, and how many a player may open."""

from dicehall.core.days import DAY, HOUR, MINUTE
from dicehall.services.rate_limits import RateLimit

CHALLENGE_TIME = 7 * DAY
LOBBY_TIME = HOUR
LIVE_TIME_PER_GAME = 20 * MINUTE
READABLE_TIME = 30 * DAY
CLOCKED_OFFER_TIME = MINUTE
"""Short, so that nobody's clock starts while they are away."""
REACTIONS_PER_SEAT = 30


def match_limits(player_id: str) -> list[RateLimit]:
    return [RateLimit(f"matches:{player_id}", 60, HOUR, "new matches")]
