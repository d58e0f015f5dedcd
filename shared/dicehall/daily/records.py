"""Records of the ranked daily."""

from pydantic import Field

from dicehall.core.days import WEEK_DAYS, Day
from dicehall.games.four_throws.rules import Choices
from dicehall.store.boards import Board
from dicehall.store.record import Record


class Deal(Record):
    """A day's signature. It is made once, so that a new key changes no day already dealt."""

    collection = "deal"

    signature: str
    public_key: str
    shown: bool = False
    """Its proof has been shown, so its dice are known."""


class Attempt(Record):
    collection = "attempt"

    choices: Choices = Choices()

    @staticmethod
    def key_for(day: Day, player_id: str) -> str:
        return f"{day}:{player_id}"


class Scorecard(Record):
    """A player's recent scores, keyed by player id. Their rows on every board derive from it."""

    collection = "scorecard"

    scores: dict[Day, int] = Field(default_factory=dict)
    withdrawn: bool = False
    """Deleted or barred: no new score counts."""

    def total_on(self, board: Board) -> int | None:
        assert board.day
        span = range(WEEK_DAYS if board.kind == "week" else 1)
        counted = [score for day, score in self.scores.items() if (board.day - day).days in span]
        return sum(counted) if counted else None
