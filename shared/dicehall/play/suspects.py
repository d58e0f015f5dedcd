"""Rated accounts whose drops have been too near the Oracle's for too long. It bars nobody."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicehall.play.hall import Hall
from dicehall.storage.accounts import Player
from dicehall.storage.online import RATING_BOARD, RatedMatch, Rating
from dicehall.storage.unreadable import get_readable

__all__ = ["Evidence", "Suspect", "evidence_in", "find_suspects"]

FEWEST_CHOICES = 120
SUSPECT_COST = 0.12
"""In points of win chance a drop. `python -m bench.ratings` shows whom these two would name."""
_BATCH = 100


class Evidence(NamedTuple):
    matches: int
    choices: int
    cost: float
    """The mean for a drop that had a choice."""


class Suspect(NamedTuple):
    player_id: str
    nickname: str | None
    rating: int
    evidence: Evidence


def find_suspects(hall: Hall) -> list[Suspect]:
    """Among those on the rating board, the nearest to perfect first."""
    return sorted(_suspects(hall), key=lambda suspect: suspect.evidence.cost)


def evidence_in(matches: Sequence[RatedMatch]) -> Evidence | None:
    """The longest run of matches, up to the latest, that is long enough and too good."""
    found, cost, choices = None, 0.0, 0
    for count, match in enumerate(reversed(matches), 1):
        cost, choices = cost + match.drops_cost, choices + match.choices
        if choices >= FEWEST_CHOICES and cost / choices < SUSPECT_COST:
            found = Evidence(count, choices, cost / choices)
    return found


def _suspects(hall: Hall) -> Iterator[Suspect]:
    after = None
    while rows := hall.store.rows(RATING_BOARD, limit=_BATCH, after=after):
        after = rows[-1]
        for rating in get_readable(hall.store, Rating, [row.player_id for row in rows]).values():
            if evidence := evidence_in(rating.latest):
                player = get_readable(hall.store, Player, [rating.key]).get(rating.key)
                nickname = player.nickname if player else None
                yield Suspect(rating.key, nickname, round(rating.value), evidence)
