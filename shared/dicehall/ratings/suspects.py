"""Rated accounts whose drops have been too near the Oracle's for too long. It bars nobody."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicehall.accounts.records import Player
from dicehall.leaderboards.ranking import leaders
from dicehall.ratings.records import RATING_BOARD, RatedMatch, Rating
from dicehall.services.hall import Hall
from dicehall.store.unreadable import get_readable

LEAST_STAKE = 550
SUSPECT_SHARE = 0.02
"""`python -m bench.ratings suspects` shows whom these two would name."""


class Evidence(NamedTuple):
    matches: int
    choices: int
    share: float
    """Of what was at stake, the part given away. Choices that hardly matter prove nothing."""


class Suspect(NamedTuple):
    player_id: str
    nickname: str | None
    rating: int
    evidence: Evidence


def find_suspects(hall: Hall) -> list[Suspect]:
    """The suspects among those on the rating board, the nearest to perfect first."""
    return sorted(_suspects(hall), key=lambda suspect: suspect.evidence.share)


def evidence_in(matches: Sequence[RatedMatch]) -> Evidence | None:
    """The longest run of matches, up to the latest, that is long enough and too good."""
    found, cost, stake, choices = None, 0.0, 0.0, 0
    for count, match in enumerate(reversed(matches), 1):
        cost, stake = cost + match.drops_cost, stake + match.likely_stake
        choices += match.choices
        if stake >= LEAST_STAKE and cost / stake < SUSPECT_SHARE:
            found = Evidence(count, choices, cost / stake)
    return found


def _suspects(hall: Hall) -> Iterator[Suspect]:
    for page in leaders(hall, RATING_BOARD):
        for rating in get_readable(hall.store, Rating, page).values():
            if evidence := evidence_in(rating.latest):
                player = get_readable(hall.store, Player, [rating.key]).get(rating.key)
                nickname = player.nickname if player else None
                yield Suspect(rating.key, nickname, round(rating.value), evidence)
