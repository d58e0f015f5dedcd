"""An account's answers to the daily puzzles."""

from pydantic import Field

from dicehall.core.days import Day
from dicehall.store.record import Record


class PuzzleCard(Record):
    """A player's recent answers, by player id, so that one batch reads a whole club's week."""

    collection = "puzzle-card"

    answers: dict[Day, tuple[int, ...]] = Field(default_factory=dict)
    scores: dict[Day, int] = Field(default_factory=dict)
    """The number solved, on the days that count. A barred account has answers and no scores."""
