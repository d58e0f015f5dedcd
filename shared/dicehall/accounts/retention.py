"""How long a scorecard or a puzzle card keeps its results."""

from typing import NamedTuple

from dicehall.accounts.records import Player
from dicehall.core.days import Instant
from dicehall.daily.records import Scorecard
from dicehall.puzzles.records import PuzzleCard
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.interface import Change


class Retention(NamedTuple):
    forget_by: Instant
    """The time by which old days are dropped, which a doubted clock does not advance."""
    in_club: bool

    def expiry(self, usual: Instant) -> Instant | None:
        """A member's cards hold their club's week until it is sealed, and TTL would not wait."""
        return None if self.in_club else usual


def retention_of(hall: Hall, player: Player) -> Retention:
    return Retention(uptime.trusted_now(hall), bool(player.clubs))


def kept_for_a_club(hall: Hall, player_id: str) -> list[Change]:
    """For joining one, since the week's earlier results count in it."""
    cards = hall.store.get(Scorecard, player_id), hall.store.get(PuzzleCard, player_id)
    return [card.changed(expires_at=None) for card in cards if card and card.expires_at]
