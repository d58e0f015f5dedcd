"""How large a party may be, how long it waits, and how often a player may change it."""

from typing import Final

from dicehall.core.days import DAY, HOUR, MINUTE
from dicehall.services.rate_limits import RateLimit

MOST_PRESENT = 40
MOST_SEATS = 80
FEW_PLAYERS, FEW_ROUNDS = 4, 3
"""So few have met everyone after so many rounds of Knucklebones."""
FEATURED_TABLES = 3
"""The top ones, whose drops are sent to whoever watches the party."""

LOBBY_TIME = 7 * DAY
BREAK_TIME = HOUR
HOSTS_CHOICE_TIME = 2 * MINUTE
"""Of a break. After it, any player may begin the next round."""
TURN_TIME = 60
DROP_TIME: Final = 15

PARTIES_LISTED = 10


def change_limits(player_id: str) -> list[RateLimit]:
    """Of what can be done over and over, each time rewriting a party and telling all its phones."""
    return [RateLimit(f"party-changes:{player_id}", 120, HOUR, "changes in parties")]
