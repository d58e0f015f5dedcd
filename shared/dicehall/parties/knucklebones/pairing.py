"""Who plays whom in a round of a Swiss tournament. All of it is pure."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

PAIRED_EXACTLY = 10
"""So many have 945 pairings. Having met at most four others each, they have one with no repeat."""


class Entrant(NamedTuple):
    seat: int
    total: float = 0
    opponents: tuple[int, ...] = ()
    """The seat that they met in each of their games."""
    byes: int = 0
    firsts: int = 0
    """How often they have rolled first."""


Pair = tuple[Entrant, Entrant]


class Pairing(NamedTuple):
    tables: list[tuple[int, int]]
    """Seats, the first roller's first. The top table comes first."""
    bye: int | None


def pair(entrants: Iterable[Entrant]) -> Pairing:
    waiting = sorted(entrants, key=lambda each: (-each.total, each.seat))
    bye = min(waiting, key=_claim_to_play) if len(waiting) % 2 else None
    if bye:
        waiting.remove(bye)
    pairs = []
    while len(waiting) > PAIRED_EXACTLY:
        top = waiting.pop(0)
        nearest = min(waiting, key=lambda other: _badness([(top, other)]))
        waiting.remove(nearest)
        pairs.append((top, nearest))
    pairs += min(_pairings(waiting), key=_badness)
    pairs.sort(key=lambda each: (-each[0].total, -each[1].total))
    return Pairing([_in_rolling_order(each) for each in pairs], bye.seat if bye else None)


def _claim_to_play(entrant: Entrant) -> tuple[float, ...]:
    """Among equals, a latecomer who has waited for a game is the last to sit out."""
    return entrant.byes, entrant.total, -len(entrant.opponents), -entrant.seat


def _pairings(entrants: Sequence[Entrant]) -> Iterator[list[Pair]]:
    if not entrants:
        yield []
    for at in range(1, len(entrants)):
        for others in _pairings([*entrants[1:at], *entrants[at + 1 :]]):
            yield [(entrants[0], entrants[at]), *others]


def _badness(pairs: Sequence[Pair]) -> tuple[int, float]:
    repeats = sum(one.opponents.count(other.seat) for one, other in pairs)
    return repeats, sum((one.total - other.total) ** 2 for one, other in pairs)


def _in_rolling_order(pair: Pair) -> tuple[int, int]:
    """Rolling first is a small edge, so between equals it goes to whoever is behind."""
    first, second = sorted(pair, key=lambda each: (each.firsts, each.total, each.seat))
    return first.seat, second.seat
