"""What one process knows of play before the store does."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from dicehall.core.days import Day


@dataclass
class LivePlay:
    latest_turn_at: float = 0
    """When a clock last started."""
    proofs_shown: set[Day] = field(default_factory=set)
    """While the disk was full."""
    _moves: list[tuple[str, float]] = field(default_factory=list)

    @contextmanager
    def move_in_flight(self, match_id: str, arrived_at: float) -> Iterator[None]:
        self._moves.append((match_id, arrived_at))
        try:
            yield
        finally:
            self._moves.remove((match_id, arrived_at))

    def judged_at(self, match_id: str, now: float) -> float:
        """The time by which to judge a match. It stands still for a move that has arrived."""
        return min([now, *(at for each, at in self._moves.copy() if each == match_id)])
