"""What callers see of any board."""

from dicehall.core.models import View


class Entry(View):
    rank: int
    nickname: str | None
    score: int
    tag: str = ""
    """Tells this row from the others on its board, and means nothing anywhere else."""


class BoardPage(View):
    players: int
    entries: list[Entry]
    next: str | None


class Standing(View):
    rank: int
    score: int
    players: int
    tag: str = ""
    """That of the player's own entry."""


class ScoreCount(View):
    score: int
    players: int


class Spread(View):
    players: int
    scores: list[ScoreCount]
