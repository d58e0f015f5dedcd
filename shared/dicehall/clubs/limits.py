"""How large a club may be, how many a player may be in, and how often they may change one."""

from dicehall.accounts.nicknames import NameKind
from dicehall.core.days import DAY, HOUR
from dicehall.services.rate_limits import RateLimit

MOST_MEMBERS = 100
MOST_CLUBS = 10

CLUB_NAME = NameKind("club name", longest=40)
REPLACED_INVITATION_KEPT = 365 * DAY
MOST_OUSTED = 500
"""Keeps a club's record small."""


def club_limits(player_id: str) -> list[RateLimit]:
    return [RateLimit(f"clubs:{player_id}", 60, HOUR, "changes to clubs")]
