"""How long a player's card of daily results keeps them, in the ranked daily or the puzzles."""

from typing import NamedTuple

from dicehall.accounts.hooks import results_needed_at
from dicehall.accounts.records import Player
from dicehall.core.days import Instant
from dicehall.services import uptime
from dicehall.services.hall import Hall


class Retention(NamedTuple):
    forget_by: Instant
    """The time by which old days are dropped, which a doubted clock does not advance."""
    needed: bool
    """Another feature reads the card in its own time, and TTL would not wait for it."""

    def expiry(self, usual: Instant) -> Instant | None:
        return None if self.needed else usual


def retention_of(hall: Hall, player: Player) -> Retention:
    needed_at = list(filter(None, results_needed_at.answers(hall, player)))
    return Retention(min([uptime.trusted_now(hall), *needed_at]), bool(needed_at))
