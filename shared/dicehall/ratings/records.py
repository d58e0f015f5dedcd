"""Records of playing anyone: the queue, ratings, and the running score between two players."""

from dicehall.core.days import Instant
from dicehall.ratings.formula import PERFECT, START, is_provisional
from dicehall.store.boards import Board
from dicehall.store.record import Record, Value

RATING_BOARD = Board("rating", scores=range(PERFECT + 1))


class RatedMatch(Value):
    at: Instant
    rating: int
    """As the match left it."""
    drops_cost: float
    choices: int
    drops_stake: float | None = None

    @property
    def likely_stake(self) -> float:
        """What was at stake, or what usually is in so many choices if that was never recorded."""
        return 4.3 * self.choices if self.drops_stake is None else self.drops_stake


class Rating(Record):
    """Keyed by player id. The player's row on the rating board derives from it."""

    collection = "rating"

    value: float = START
    matches: int = 0
    latest: tuple[RatedMatch, ...] = ()
    """Oldest first."""
    listed: bool = False
    weight: float | None = None
    """Of all its matches, once it has one."""

    @property
    def provisional(self) -> bool:
        return is_provisional(self.matches, self.weight or 0)
